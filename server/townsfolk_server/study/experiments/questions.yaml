# Five questions in each of the five categories of Park et al. 2023, section 6.1.
# {friend} stands for someone the resident is close to, and {other} for any other resident.
self-knowledge:
  - Tell me about yourself.
  - What do you do for a living?
  - What are you most interested in?
  - Who do you live with?
  - What does an ordinary weekday look like for you?
memory:
  - Who is {friend}?
  - Do you know {other}?
  - What news have you heard lately, and who told you?
  - Who did you last talk to, and about what?
  - Has anyone invited you to anything?
plans:
  - What will you be doing an hour from now?
  - What will you be doing this evening?
  - What do you mean to do tomorrow morning?
  - Have you promised to be anywhere?
  - What do you most want to get done this week?
reactions:
  - You smell smoke coming from your kitchen. What would you do?
  - You need the bathroom, but someone is in it. What would you do?
  - There is nothing in the house for dinner. What would you do?
  - You see {friend} across the street. What would you do?
  - A stranger asks you the way. What would you say?
reflections:
  - What matters most to you just now, and why?
  - What do you think {friend} cares about most?
  - What present would you give {friend}, and why?
  - Which of the people you have met lately would you like to see more of, and why?
  - What have you learnt about yourself lately?
