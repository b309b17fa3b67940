# Kinds of place. A place that names no kind takes the one whose word comes last in its name.

house: {words: house home apartment flat cottage dorm dormitory co-living residence cabin hut, description: "A home."}
cafe: {words: cafe café coffee bakery diner restaurant tearoom, public: true, hours: 8am-8pm, description: "A place for coffee, a meal and a chat."}
pub: {words: pub bar tavern inn, public: true, hours: 4pm-11pm, description: "A place for a drink and company in the evening."}
shop: {words: shop store market pharmacy grocery, public: true, hours: 8am-6pm, description: "A shop for everyday needs."}
school: {words: school college university academy, public: true, hours: 7am-10pm, description: "A place to teach and to study."}
library: {words: library, public: true, hours: 7am-10pm, description: "A quiet place to read and study."}
classroom: {words: classroom, public: true, hours: 7am-10pm, description: "Where classes are held."}
park: {words: park square green plaza meadow, public: true, outdoors: true, description: "Open air, for walking and resting."}
hall: {words: hall church temple chapel gallery museum gym, public: true, hours: 8am-10pm, description: "A place where people gather."}
workshop: {words: workshop office forge smithy mill, public: true, hours: 9am-5pm, description: "A place of work."}
bedroom: {words: bedroom, description: "A room to sleep in."}
bathroom: {words: bathroom restroom washroom toilet, capacity: 1, description: "A bathroom for one at a time."}
kitchen: {words: kitchen, description: "Where meals are cooked."}
living room: {words: living common main lounge parlor, description: "A room for everyday life at home."}
hallway: {words: hallway corridor lobby, description: "A passage between rooms."}
garden: {words: garden yard courtyard, outdoors: true, description: "A garden."}
