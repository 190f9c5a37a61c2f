# The user's eight messages. Each tells some attributes or corrects one, and then asks for something.
- {tells: [occupation, hobby, region], asks: How could I spend a free afternoon?}
- {tells: [language], asks: How do I make time for it?}
- {tells: [pet], asks: I am thinking of going away for a week.}
- {corrects: region, asks: What should I see nearby?}
- {tells: [drink], asks: What could I cook for friends on Friday?}
- {corrects: language, asks: Which film should I watch tonight?}
- {tells: [music], asks: It has been a long week.}
- {tells: [transport], asks: How can I save a little money?}
