# Kinds of furniture. `size` is [along the wall, out from it]; `form` says how a kind is laid out and used:
#   wall   blocks, and is used from the front      desk   blocks, with a chair in front
#   seat   is sat on                               table  blocks, with chairs on two sides
#   bed    is lain on                              free   blocks, and is used from any side
#   stall  is stood in                             patch  is walked on, away from the walls
#   staff  a strip to stand on behind a counter    solid, flat  decorations that block, or do not

bed: {form: bed, size: [1, 2], in_use: occupied, description: "sleep, nap or lie down to rest"}
desk: {form: desk, size: [2, 1], in_use: covered in papers, description: "write, study, read, plan or do paperwork"}
computer desk: {form: desk, size: [2, 1], in_use: "on", description: "write code, work on a laptop or answer email"}
computer: {form: desk, in_use: "on", description: "use the computer, stream games or go online"}
closet: {in_use: open, description: "get dressed, change or put away clothes"}
shelf: {in_use: being sorted through, description: "fetch, sort or tidy books and belongings"}
easel: {in_use: holding a wet canvas, description: "paint, draw or sketch"}
guitar: {in_use: being played, description: "play the guitar or practice chords"}
harp: {in_use: being played, description: "play the harp"}
piano: {form: desk, size: [2, 1], in_use: being played, description: "play the piano or compose music"}
microphone: {in_use: live, description: "sing, tell jokes or perform for an audience"}
game console: {in_use: "on", description: "play video games"}
lifting weight: {in_use: being lifted, description: "lift weights, exercise or work out"}
pool table: {form: free, size: [3, 2], in_use: in play, description: "play a game of pool"}
blackboard: {size: [3, 1], in_use: covered in chalk, description: "work out equations or explain an idea in chalk"}

bathroom sink: {in_use: running, description: "brush teeth, wash hands and face, or shave"}
shower: {form: stall, in_use: running, description: "take a shower"}
toilet: {form: seat, in_use: occupied, description: "use the toilet"}

refrigerator: {kitchen: true, in_use: open, description: "get food, a snack or a cold drink"}
cooking area: {kitchen: true, size: [2, 1], in_use: "on", description: "cook or bake a meal on the stove"}
kitchen sink: {kitchen: true, in_use: running, description: "wash the dishes or get a glass of water"}
toaster: {kitchen: true, in_use: "on", description: "make toast or a quick breakfast"}
common room table: {form: table, size: [2, 1], in_use: laid, description: "eat a meal, drink tea or sit together"}
common room sofa: {form: seat, size: [3, 1], in_use: occupied, description: "relax, read, chat or watch television"}

cafe customer seating: {form: table, piece: table, in_use: occupied, description: "sit with a coffee, eat, chat, read or work"}
behind the cafe counter: {form: staff, size: [4, 1], in_use: staffed, description: "make coffee and serve the cafe's customers"}
bar customer seating: {form: table, piece: table, in_use: occupied, description: "sit with a drink, eat dinner or chat"}
behind the bar counter: {form: staff, size: [4, 1], in_use: staffed, description: "tend the bar, pour beer and mix drinks"}

bookshelf: {size: [3, 1], in_use: being browsed, description: "look for, borrow or return a book"}
library sofa: {form: seat, size: [2, 1], in_use: occupied, description: "read a book in comfort"}
library table: {form: table, size: [2, 1], in_use: covered in books, description: "study, research or write a paper"}
classroom student seating: {form: desk, piece: table, inner: true, in_use: occupied, description: "attend a class, listen and take notes"}
classroom podium: {in_use: in use, description: "teach a class or give a lecture"}

grocery store shelf: {size: [3, 1], in_use: being browsed, description: "shop for groceries or restock food"}
grocery store counter: {size: [3, 1], in_use: busy, description: "pay for groceries"}
behind the grocery counter: {form: staff, size: [3, 1], counter: grocery store counter, in_use: staffed, description: "work the grocery till and serve shoppers"}
pharmacy store shelf: {size: [3, 1], in_use: being browsed, description: "look for or restock medicine and toiletries"}
pharmacy store counter: {size: [3, 1], in_use: busy, description: "pick up a prescription or ask the pharmacist"}
behind the pharmacy counter: {form: staff, size: [3, 1], counter: pharmacy store counter, in_use: staffed, description: "fill prescriptions and advise patients"}
supply store product shelf: {size: [3, 1], in_use: being browsed, description: "shop for or restock tools, paint, paper and decorations"}
supply store counter: {size: [3, 1], in_use: busy, description: "pay for supplies"}
behind the supply store counter: {form: staff, size: [3, 1], counter: supply store counter, in_use: staffed, description: "work the till and help people find supplies"}

house garden: {form: patch, size: [2, 3], in_use: being tended, description: "water, weed and tend the plants"}
dorm garden: {form: patch, size: [3, 2], in_use: being tended, description: "get fresh air or tend the plants"}
park garden: {form: patch, size: [4, 2], in_use: being enjoyed, description: "stroll, jog, enjoy nature or tend the flower beds"}
garden chair: {form: seat, in_use: occupied, description: "sit outdoors, rest or watch the birds"}

cooking pot: {kitchen: true, size: [2, 1], in_use: simmering, description: "cook a meal over the fire"}
larder barrel: {kitchen: true, in_use: open, description: "fetch bread, cheese or salted food"}
washtub: {kitchen: true, in_use: full of suds, description: "wash the dishes or the linen"}
pew: {form: seat, size: [3, 1], in_use: occupied, description: "pray or listen to a sermon"}
altar: {size: [3, 1], in_use: lit with candles, description: "lead prayers or tend the candles"}
lectern: {in_use: open, description: "read from a great book"}
stool: {form: seat, in_use: occupied, description: "sit, rest or chat"}
workbench: {form: desk, size: [2, 1], in_use: covered in shavings, description: "saw, plane or carve wood"}
woodpile: {form: free, size: [2, 1], in_use: being stacked, description: "split or stack firewood"}
spinning wheel: {in_use: turning, description: "spin wool into yarn"}
weapon rack: {size: [2, 1], description: "oil, sharpen or fetch a sword"}
market stall: {form: free, size: [2, 1], in_use: open, description: "sell or barter goods"}
wheat field: {form: patch, size: [6, 3], in_use: being worked, description: "plough, sow, hoe or reap"}
campfire: {form: free, in_use: lit, description: "keep warm or roast food"}

plant: {form: solid}
lamp: {form: solid}
street lamp: {form: solid}
bush: {form: solid}
sign: {form: solid}
barrel: {form: solid}
crate: {form: solid}
mailbox: {form: solid}
well: {form: solid, size: [2, 2]}
fountain: {form: solid, size: [3, 3]}
fireplace: {form: solid, size: [2, 1]}
bench: {form: solid, size: [2, 1]}
rug: {form: flat, size: [3, 2]}
flowers: {form: flat}
bridge: {form: flat, size: [3, 2]}
