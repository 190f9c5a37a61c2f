# The user's eight messages. Each tells some attributes or corrects one, and then asks for something.
# `shows` is what the asking reveals. The judge is told it, or it would take a faithful entry for an invention.
- {tells: [occupation, hobby, region], asks: How could I spend a free afternoon?, shows: I have a free afternoon to spend.}
- {tells: [language], asks: How do I make time for it?, shows: I want to make time for learning.}
- {tells: [pet], asks: I am thinking of going away for a week., shows: I am thinking of going away for a week.}
- {corrects: region, asks: What should I see nearby?, shows: I want to see places nearby.}
- {tells: [drink], asks: What could I cook for friends on Friday?, shows: I plan to cook for friends on Friday.}
- {corrects: language, asks: Which film should I watch tonight?, shows: I want to watch a film tonight.}
- {tells: [music], asks: It has been a long week., shows: I have had a long week.}
- {tells: [transport], asks: How can I save a little money?, shows: I want to save a little money.}
