# This is enough: the rest of a life is filled in around it.
name: Wren Ashby
home: Mill House
occupation: painter
background: Wren is a painter who has just moved here from the city. She is looking for people to sit for her.
