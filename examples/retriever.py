"""Replace the retriever with one that keeps only what a resident knew or saw for themselves."""

import townsfolk


class Sceptic(townsfolk.Retriever):
    def retrieve(self, query: townsfolk.Query):
        first_hand = [memory for memory in query.memories if memory.origin in ("known", "seen")]
        return sorted(first_hand, key=query.relevance, reverse=True)[: query.count]


for title, retriever in (("As usual", None), ("With the retriever", Sceptic())):
    minds = townsfolk.Architecture(retriever=retriever)
    with townsfolk.Simulation(start="09:00", residents=["Klaus Mueller"], architecture=minds) as town:
        town.announce("The library closes for good on Friday.")
        town.run(minutes=30)
        print(f"{title}:", town.interview("Klaus Mueller", "Is there any news of the library?"))
    interviews = [call for call in town.recording.table("calls") if call["purpose"].startswith("interview")]
    print(interviews[-1]["prompt"], end="\n\n")
