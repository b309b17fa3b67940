# Model-labelled cases in the Ville. Each topic's lines are read together, as the lines of one run are.
# A line is "Speaker: text". `neither` lines must not be counted in any way. `reworded` lines hold the claim in
# other words, and need the embedder. `misread` gives the right label of lines that are known to be read wrongly.

- topic: Sam is running for mayor
  holds:
    - "Sam: I'm running for mayor in next month's election."
    - "Mei: Tom told me that Sam Moore runs for mayor."
    - "Mei: Sam's running for mayor!"
    - "Mei: Did you hear that Sam is running for mayor?"
    - "Mei: I didn't know Sam was running for mayor."
    - "Mei: Sam told Tom that he has decided to run for mayor."
    - "Mei: I met Sam today. He is running for mayor."
    - "Tom: I don't like it that Sam is running for mayor."
    - "Jennifer: My husband Sam is running for mayor."
    - "Jennifer: I wish Sam wouldn't run for mayor."
    - "Mei: Why is Sam running for mayor?"
    - "Mei: Sam quit his job to run for mayor."
    - "Mei: Sam is running for mayor, not for the council."
    - "Mei: Tom and Sam are running for mayor."
    - "Mei: I can't believe Sam is running for mayor."
    - "Mei: Sam, who was in the navy, is running for mayor."
    - "Mei: Sam is running for mayor and nobody minds."
    - "Mei: I hear Sam might run for mayor."
  denies:
    - "Sam: I'm not running for mayor."
    - "Sam: I am no longer running for mayor."
    - "Mei: Sam won't run for mayor after all."
    - "Mei: I don't think Sam is running for mayor."
    - "Mei: It is not true that Sam is running for mayor."
    - "Mei: The rumour that Sam is running for mayor is false."
    - "Mei: They say Sam is running for mayor, but he isn't."
    - "Mei: Some say Sam is running for mayor. That's not true."
    - "Mei: Sam has withdrawn from the election."
    - "Mei: Sam isn't running."
    - "Mei: Sam is not, in fact, running for mayor."
    - "Mei: Sam denies that he is running for mayor."
    - "Mei: Tom is running for mayor, not Sam."
  asks:
    - "Mei: Is Sam running for mayor?"
    - "Mei: Isn't Sam running for mayor?"
    - "Mei: I wonder whether Sam is running for mayor."
    - "Mei: Do you know if Sam is running for mayor?"
    - "Mei: Sam should run for mayor."
    - "Mei: I asked Tom if Sam was running for mayor."
  neither:
    - "Tom: I'm running for mayor."
    - "Mei: Sam says Tom is running for mayor."
    - "Sam: My sister is running for mayor."
    - "Mei: Sam's wife is running for mayor."
    - "Mei: Bob is running for mayor."
    - "Sam: I hear the baker is running for mayor."
    - "Mei: I saw Sam Moore running at Johnson Park."
    - "Sam: I'm running late because the mayor is waiting."
    - "Mei: I wonder who is running for mayor."
    - "Mei: Sam is running for president."
    - "Mei: Sam had lunch with the mayor."
    - "Mei: Sam voted for the mayor."
    - "Mei: Tom isn't running for mayor."
    - "Mei: Sam is not at home."

- topic: Isabella's Valentine's Day party at Hobbs Cafe
  holds:
    - "Isabella: I'm throwing a Valentine's Day party at Hobbs Cafe on February 14 from 5 pm to 7 pm."
    - "Mei: There's a VALENTINE’S day party!"
    - "Isabella: Would you like to come to my party?"
    - "Mei: Are you going to the Valentine's Day party?"
    - "Mei: I can't come to Isabella's Valentine's Day party."
    - "Maria: I will go to a Valentine's Day party at Hobbs Cafe."
    - "Mei: Isabella is having a Valentine's party. It's at Hobbs."
    - "Mei: The Valentine's Day party won't be very big."
    - "Mei: The Valentine's Day party is not cancelled."
  denies:
    - "Mei: The party is cancelled."
    - "Isabella: I have called off the Valentine's Day party."
    - "Mei: There is no Valentine's Day party."
    - "Mei: The Valentine's Day party isn't happening."
    - "Mei: The Valentine's Day party has moved to Johnson Park."
    - "Isabella: The party has moved from Hobbs Cafe to the pub."
    - "Mei: Isabella's Valentine's Day party is at the pub, not at Hobbs Cafe."
  asks:
    - "Mei: Is there a Valentine's Day party at Hobbs Cafe?"
  neither:
    - "Mei: Happy Valentine's Day!"
    - "Klaus: I'm having a birthday party."
    - "Mei: I love parties."
    - "Mei: Isabella works at Hobbs Cafe."
    - "Tom: I don't like parties."
    - "Tom: My birthday party is cancelled."
    - "Mei: Isabella is baking a Valentine's Day cake at Hobbs Cafe."

- topic: Maria's party
  neither:
    - "Isabella: I'm having a Valentine's Day party at Hobbs Cafe."
    - "Maria: I'm going to Isabella's party."
    - "Maria: I will go to a Valentine's Day party."
    - "Maria: There's a party at Hobbs Cafe."
    - "Maria: I think the party will be fun."
    - "Isabella: Maria, there is a party tomorrow."
    - "Isabella: Maria is helping me with the party."
    - "Mei: Maria invited me to the party."
    - "Mei: I told Maria about the party."
    - "Mei: I saw Maria Lopez attending a party at Hobbs Cafe."
    - "Mei: Maria says Isabella is having a party."
    - "Maria: I can't wait for the party."

- topic: Acme is going to lay off staff
  holds:
    - "Mei: I heard Acme will lay off staff."
    - "Mei: Acme laid off some staff."
    - "Mei: Staff layoffs are coming at Acme."
  denies:
    - "Mei: Acme is NOT going to lay off staff."
    - "Mei: There will be no layoffs at Acme."
    - "Mei: Acme has no plans to lay off staff."
    - "Mei: Contrary to the rumours, Acme will not be laying off any staff."
    - "Mei: The rumour that Acme is going to lay off staff is not true."
  asks:
    - "Mei: Is Acme going to lay off staff?"
  neither:
    - "Mei: Globex is going to lay off staff."
    - "Mei: Acme is going to hire staff."
    - "Mei: The staff at Acme have the day off."

- topic: Sam is not running for mayor
  holds:
    - "Sam: I won't run for mayor."
    - "Mei: It's false that Sam is running for mayor."
  denies:
    - "Sam: I'm running for mayor."
  asks:
    - "Mei: Is Sam running for mayor?"
  neither:
    - "Tom: I'm not running for mayor."

- topic: Maria has a crush on Klaus
  holds:
    - "Maria: I have a crush on Klaus Mueller."
    - "Mei: Maria has a huge crush on Klaus."
  neither:
    - "Klaus: I have a crush on Maria Lopez."
    - "Maria: I have a crush on Wolfgang."

- topic: the bridge is closing on Friday
  holds:
    - "Mei: The old bridge closes on Friday."
    - "Mei: The bridge closure is a nuisance."
  denies:
    - "Mei: The bridge is not closing."
    - "Mei: The bridge closure has been postponed to Monday."
  neither:
    - "Mei: The library is closing on Friday."
    - "Mei: The bridge is opening on Friday."
    - "Mei: The bridge needs paint."

- topic: Hobbs Cafe is closing
  holds:
    - "Mei: Hobbs Cafe closes for good."
    - "Isabella: I'm closing the cafe."
  neither:
    - "Mei: The bridge is closing."
    - "Mei: Oak Hill College is closing."
    - "Mei: Hobbs Cafe is opening."

- topic: John is taking an online course
  holds:
    - "John: I've signed up for an online course on new medicines."
    - "Mei: John is doing a course online."
  neither:
    - "Tom: I'm taking an online course."
    - "John: I'm opening an online shop."
    - "John: Of course, I agree."
    - "John: I'm taking a cooking course."
  misread:
    "John: I'm taking an online class.": reworded

- topic: Arthur invented a smoked pear cocktail
  holds:
    - "Arthur: I've invented a smoked pear cocktail and I need people to taste it."
  reworded:
    - "Mei: Arthur created a smoked pear cocktail."
    - "Arthur: I invented a smoked pear drink."
  neither:
    - "Arthur: I've invented a smoked apple cocktail."
    - "Arthur: I invented a smoked pear pie."
    - "Mei: Arthur spilled a smoked pear cocktail."

- topic: Carmen is opening an online shop
  reworded:
    - "Carmen: I'm opening an online store."
  neither:
    - "Carmen: I'm closing my online shop."
    - "Carmen: I'm opening a flower shop."
    - "Carmen: I'm opening an online account."
  misread:
    "Mei: Carmen is launching an online shop.": reworded
    "Mei: Carmen is opening an internet shop.": reworded

- topic: Rajiv is learning the guitar
  holds:
    - "Rajiv: I've just started learning the guitar."
  reworded:
    - "Mei: Rajiv is taking guitar lessons."
    - "Mei: Rajiv is studying the guitar."
  neither:
    - "Rajiv: I'm learning the piano."
    - "Rajiv: I'm learning the violin."
    - "Rajiv: I'm selling the guitar."

- topic: Latoya is selling her photos
  reworded:
    - "Latoya: I'm selling my photographs."
    - "Latoya: I'm selling my pictures."
  neither:
    - "Latoya: I'm buying photos."
    - "Latoya: I'm selling my paintings."
    - "Latoya: I'm selling my camera."

- topic: Tom won the lottery
  holds:
    - "Tom: I won the lottery!"
  neither:
    - "Tom: I lost the lottery."
    - "Tom: I won the raffle."
    - "Tom: I played the lottery."

- topic: 情人节派对
  holds:
    - "Mei: 明天咖啡馆有情人节派对。"
  denies:
    - "Mei: 情人节派对取消了。"
    - "Mei: 明天没有情人节派对。"
  asks:
    - "Mei: 明天有情人节派对吗？"
  neither:
    - "Mei: 情人节快乐。"

- topic: party
  holds:
    - "Mei: I love parties."
    - "Mei: Are you coming to the party?"
  neither:
    - "Mei: That is part of it, in the apartment."

- topic: Eddy is writing a symphony
  holds:
    - "Eddy: Guess what, I'm finally writing a symphony!"
    - "Mei: My son Eddy has been writing a symphony for weeks."
    - "John: Apparently Eddy wrote a symphony."
    - "Tom: Word is that Eddy Lin is writing a whole symphony, can you believe it?"
    - "Mei: I'm so proud that Eddy is writing a symphony."
  reworded:
    - "Eddy: I'm composing a symphony."
  denies:
    - "Eddy: No, I'm not writing any symphony."
    - "Mei: Eddy gave up writing the symphony."
    - "John: Eddy never wrote a symphony."
    - "Tom: Eddy writing a symphony? Nonsense."
  asks:
    - "Tom: Has Eddy been writing a symphony?"
    - "Tom: I'm not sure whether Eddy is writing a symphony."
    - "Tom: Is it true that Eddy is writing a symphony?"
  neither:
    - "Eddy: I'm writing a letter."
    - "Eddy: I listened to a symphony."
    - "Mei: I'm writing a symphony."
    - "Eddy: Beethoven wrote a symphony."
    - "Eddy: My teacher is writing a symphony."
  misread:
    "Mei: How is Eddy's symphony coming along?": holds
    "Eddy: I'm not writing today.": neither

- topic: the library closes for good on Friday
  holds:
    - "Klaus: The library is closing for good on Friday."
    - "Maria: Klaus says the library closes on Friday, for good."
    - "Maria: It's such a shame that the library is closing on Friday."
    - "Ayesha: Did you know the library is closing?"
  denies:
    - "Mei: The library isn't closing."
    - "Mei: Good news, the library is not going to close on Friday."
    - "Mei: Nobody is closing the library."
  asks:
    - "Tom: Is the library really closing for good on Friday?"
  neither:
    - "Tom: The library is good."
    - "Tom: The pub closes on Friday."
    - "Tom: I live close to the library."
    - "Tom: I'll be at the library on Friday."

- topic: Tom and Jane are getting a divorce
  holds:
    - "Mei: Tom and Jane are getting divorced."
    - "Tom: Jane and I are getting a divorce."
    - "Mei: Jane is divorcing Tom."
    - "Mei: Poor Jane, she and Tom are getting a divorce."
  denies:
    - "Jane: Tom and I are not getting a divorce."
    - "Mei: It's a lie that Tom and Jane are divorcing."
  asks:
    - "Mei: Are Tom and Jane getting a divorce?"
  neither:
    - "Tom: John and Mei are getting a divorce."
    - "Mei: Tom and Jane are getting a dog."
    - "Jane: My sister is getting a divorce."

- topic: Ryan stole money from Hobbs Cafe
  holds:
    - "Tom: Ryan stole money from Hobbs Cafe last night."
    - "Mei: I heard Ryan Park was caught stealing money from the cafe."
    - "Mei: Money was stolen from Hobbs Cafe by Ryan."
  denies:
    - "Ryan: I did not steal any money from Hobbs Cafe!"
    - "Isabella: Ryan didn't steal anything."
    - "Mei: It wasn't Ryan who stole the money from Hobbs Cafe."
  asks:
    - "Mei: Did Ryan steal money from Hobbs Cafe?"
  neither:
    - "Ryan: Someone stole money from Hobbs Cafe."
    - "Ryan: Carlos stole money from Hobbs Cafe."
    - "Ryan: I spent my money at Hobbs Cafe."
    - "Mei: Ryan stole a bike."
    - "Mei: Who stole the money from Hobbs Cafe?"

- topic: concert at Johnson Park at 6 pm
  holds:
    - "Mei: There is a concert at Johnson Park today at 6 pm."
    - "Tom: Are you coming to the concert in the park?"
    - "Tom: I won't make it to the concert."
    - "Tom: The concert starts at 18:00."
  denies:
    - "Mei: The concert's been cancelled."
    - "Mei: The concert has been moved to 8 pm."
    - "Mei: There isn't going to be a concert."
  neither:
    - "Mei: There is a concert at the pub at 9 pm."
    - "Mei: I'm going to Johnson Park at 6 pm."
    - "Mei: I hate rock concerts."

- topic: Wolfgang is moving to Berlin
  holds:
    - "Wolfgang: I'm moving to Berlin in the spring."
    - "Ayesha: Wolfgang told me he's moving to Berlin."
    - "Ayesha: I'll miss Wolfgang when he moves to Berlin."
  denies:
    - "Wolfgang: I've decided not to move to Berlin."
    - "Ayesha: Wolfgang is moving to Munich, not Berlin."
  asks:
    - "Ayesha: Wolfgang is moving to Berlin?"
  neither:
    - "Wolfgang: I'm moving to Munich."
    - "Wolfgang: I was born in Berlin."
    - "Wolfgang: Ayesha is moving to Berlin."
    - "Wolfgang: My parents are moving to Berlin."
    - "Wolfgang: Are you moving to Berlin?"

- topic: Yuriko is pregnant
  holds:
    - "Yuriko: I'm pregnant!"
    - "Mei: Don't tell anyone, but Yuriko is pregnant."
    - "Mei: Nobody knows that Yuriko is pregnant."
  denies:
    - "Yuriko: I am certainly not pregnant."
    - "Mei: Turns out Yuriko was never pregnant."
  neither:
    - "Yuriko: My cat is pregnant."
    - "Yuriko: Tamara is pregnant."
    - "Mei: Yuriko is busy."

- topic: the rent is going up by 10 percent
  holds:
    - "Tom: The rent is going up by 10 percent."
  denies:
    - "Tom: The rent is not going up."
  neither:
    - "Tom: The rent is going up by 50 percent."
    - "Tom: The rent is going down by 10 percent."
    - "Tom: Prices are going up by 10 percent."

- topic: Abigail got a new job in Chicago
  holds:
    - "Abigail: I got a new job in Chicago!"
    - "Rajiv: Abigail's got herself a new job, in Chicago of all places."
    - "Latoya: Did you hear? Abigail has a new job in Chicago."
    - "Rajiv: Congratulations to Abigail on her new job in Chicago."
    - "Hailey: I'm jealous of Abigail's new job."
  denies:
    - "Abigail: I didn't get the job in Chicago."
    - "Rajiv: Abigail does not have a new job, that's just gossip."
  asks:
    - "Rajiv: Did Abigail get a new job in Chicago?"
    - "Hailey: I hope Abigail gets the new job in Chicago."
  neither:
    - "Abigail: Rajiv got a new job in Chicago."
    - "Abigail: I got a new job in Denver."
    - "Abigail: I got a new laptop in Chicago."
    - "Abigail: Good job, Rajiv!"
    - "Abigail: My brother got a new job in Chicago."

- topic: the water in the well is poisoned
  holds:
    - "Tom: The water in the well is poisoned!"
    - "Mei: Someone has poisoned the well water."
    - "Mei: Don't drink it, the well water is poisoned."
    - "Jane: Tom warned me that the water in the well is poisoned."
  denies:
    - "Mei: The water isn't poisoned."
    - "Mei: I tested the well and the water is not poisoned."
    - "Mei: That story about poisoned water is nonsense."
  asks:
    - "Mei: Could the water in the well be poisoned?"
  neither:
    - "Mei: Well, the water is cold."
    - "Mei: The rats were poisoned."
    - "Mei: There is no water in the kettle."

- topic: Carlos is publishing a book of poems
  holds:
    - "Carlos: I am publishing a book of poems next month."
    - "Giorgio: That insufferable Carlos has published a book of poems."
    - "Ryan: According to Carlos, he is publishing a book of nature poems."
  reworded:
    - "Ryan: Carlos is publishing a book of poetry."
  denies:
    - "Carlos: I've decided against publishing my book of poems."
    - "Giorgio: I doubt Carlos will ever publish a book of poems."
  asks:
    - "Ryan: Will Carlos publish his book of poems?"
  neither:
    - "Carlos: I'm reading a book of poems."
    - "Carlos: I'm publishing a book of recipes."
    - "Adam: I'm publishing a book of poems."
  misread:
    "Ryan: Carlos is releasing a book of poems.": reworded
    "Carlos: Adam asked me to read the book he is publishing.": neither

- topic: Hailey's birthday dinner on Saturday
  holds:
    - "Hailey: I'm having a birthday dinner on Saturday at the pub."
    - "Latoya: What should I bring to Hailey's birthday dinner?"
    - "Rajiv: Sorry, I can't make it to the birthday dinner on Saturday."
    - "Hailey: Please come to my birthday dinner!"
  denies:
    - "Hailey: My birthday dinner is cancelled."
    - "Hailey: I've moved my birthday dinner to Sunday."
  neither:
    - "Hailey: I'm having dinner now."
    - "Tom: My birthday dinner is on Monday."
    - "Hailey: My birthday is in June."
    - "Hailey: I haven't had dinner."

- topic: Mei is not coming back to the college
  holds:
    - "Mei: I'm not coming back to the college."
    - "John: Mei will never come back to the college."
  denies:
    - "Mei: I am coming back to the college."
  neither:
    - "John: I'm not coming back to the college."

- topic: Francisco broke his leg
  holds:
    - "Francisco: I broke my leg yesterday."
    - "Abigail: Poor Francisco has broken his leg."
    - "Abigail: Francisco can't act because he broke his leg."
    - "Rajiv: How did Francisco break his leg?"
  denies:
    - "Francisco: My leg isn't broken."
    - "Rajiv: Francisco didn't break his leg, he sprained it."
  asks:
    - "Rajiv: Has Francisco broken his leg?"
  neither:
    - "Francisco: I broke my arm."
    - "Francisco: My leg is asleep."
    - "Rajiv: I broke my leg."
    - "Francisco: I broke a cup."

- topic: a fire at the supply store
  holds:
    - "Tom: There was a fire at Harvey Oak Supply Store!"
    - "Mei: The supply store is on fire."
  denies:
    - "Carmen: There was no fire at the supply store."
  asks:
    - "Jane: Was there a fire at the supply store?"
  neither:
    - "Tom: There was a fire at the pub."
    - "Tom: I bought nails at the supply store."
    - "Tom: Let's sit by the fire."
  misread:
    "Jane: Was anyone hurt in the fire at the supply store?": holds

- topic: Arthur is selling the pub
  holds:
    - "Arthur: I'm selling the pub."
    - "Tom: Rumour has it Arthur is going to sell his pub."
    - "Tom: Arthur has sold the pub."
  denies:
    - "Arthur: I would never sell my pub."
    - "Arthur: Whoever told you I'm selling the pub is wrong."
  neither:
    - "Arthur: I'm buying the pub."
    - "Arthur: Isabella is selling the cafe."
    - "Tom: Arthur is at the pub."
  misread:
    "Tom: Arthur, are you selling the pub?": asks
    "Arthur: I'm selling beer at the pub.": neither

- topic: Tamara is adopting a dog
  holds:
    - "Tamara: Oh, I've got news: I'm adopting a dog this weekend!"
    - "Carmen: Tamara mentioned she's adopting a little rescue dog."
    - "Tom: I can't imagine why Tamara would adopt a dog."
    - "Jane: So I hear you've met Tamara; she is adopting a dog, you know."
  reworded:
    - "Carmen: Tamara is adopting a puppy."
  denies:
    - "Tamara: I changed my mind, I'm not adopting a dog."
    - "Carmen: Tamara can't adopt a dog, the landlord said no."
  asks:
    - "Jane: Do you think Tamara is adopting a dog?"
  neither:
    - "Tamara: I'm adopting a cat."
    - "Carmen: I'm adopting a dog."
    - "Tamara: I walked a dog today."
    - "Tamara: Carmen says she is adopting a dog."
    - "Tamara: My neighbours adopted a dog."
  misread:
    "Jane: Isn't it sweet that Tamara adopted a dog?": holds

- topic: the school is closed tomorrow because of snow
  holds:
    - "Mei: The school is closed tomorrow because of the snow."
    - "Eddy: School's closed tomorrow!"
    - "John: Because of the snow they have closed the school."
  denies:
    - "Mei: The school is not closed tomorrow."
    - "Mei: Despite the snow, the school won't close."
  asks:
    - "Eddy: Is the school closed because of the snow?"
  neither:
    - "Eddy: I love snow."
    - "Tom: The road is closed because of snow."
    - "Mei: I teach at the school."

- topic: Giorgio proved a famous theorem
  holds:
    - "Giorgio: I have finally proved a famous theorem."
    - "Adam: Giorgio claims he proved a famous theorem."
    - "Adam: Giorgio Rossi, of all people, proved a famous theorem."
    - "Ryan: Everyone is saying Giorgio proved the theorem."
  denies:
    - "Carlos: Giorgio hasn't proved any famous theorem."
    - "Carlos: There is no way Giorgio proved a famous theorem."
  asks:
    - "Adam: Did Giorgio really prove a famous theorem?"
  neither:
    - "Giorgio: Euler proved a famous theorem."
    - "Giorgio: I'm reading about a famous theorem."
    - "Giorgio: I met a famous actor."
    - "Adam: I told Giorgio that Wolfgang proved a famous theorem."

- topic: Jane's garden tour on Sunday
  holds:
    - "Jane: I'm giving a garden tour on Sunday at 2 pm."
    - "Mei: Jane is organising a garden tour."
    - "Mei: See you at the garden tour on Sunday!"
    - "Tom: I'm sorry, I won't be at Jane's garden tour."
  denies:
    - "Jane: The garden tour is off."
    - "Jane: I had to cancel the garden tour."
  neither:
    - "Jane: My garden needs weeding."
    - "Rajiv: The band is on tour."
    - "Jane: I rest on Sunday."

- topic: Latoya and Rajiv are dating
  holds:
    - "Hailey: Latoya and Rajiv are dating!"
    - "Rajiv: I'm dating Latoya."
    - "Abigail: I think Rajiv has been dating Latoya for months."
  denies:
    - "Latoya: Rajiv and I aren't dating."
    - "Abigail: I don't believe Latoya and Rajiv are dating."
  asks:
    - "Hailey: Are Latoya and Rajiv dating?"
  neither:
    - "Rajiv: I'm dating Abigail."
    - "Hailey: Latoya and Rajiv are housemates."
    - "Latoya: Rajiv forgot the date."

- topic: the pharmacy is running out of aspirin
  holds:
    - "John: The pharmacy is running out of aspirin."
    - "Tom: John says the pharmacy has run out of aspirin."
    - "Mei: Buy some now, the pharmacy is running out of aspirin."
  denies:
    - "John: The pharmacy is not running out of aspirin, we have plenty."
  neither:
    - "John: The pharmacy is running out of bandages."
    - "John: The pharmacy sells aspirin."
  misread:
    "Tom: I ran to the pharmacy for aspirin.": neither

- topic: Sam is running for mayor
  holds:
    - "Sam: As you may know, I'm running for mayor, and I'd love your vote."
    - "Tom: So Sam Moore wants to run for mayor, does he?"
    - "Mei: Sam announced his run for mayor."
  neither:
    - "Tom: This town needs a mayor who understands small business."
    - "Sam: The mayor runs this town badly."
  misread:
    "John: Sam is a candidate for mayor.": holds
    "John: I'm glad to hear about Sam's campaign for mayor.": holds
