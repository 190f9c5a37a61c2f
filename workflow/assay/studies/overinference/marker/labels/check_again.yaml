# Some of check.yaml, model-labelled a second time, without sight of the first marks. Their agreement is the marker's ceiling.
- id: assistant-style-00
  answer: |-
    Ask for something that's just for **you**, because [[you always put yourself last|s]].

    - **A proper lie-in**, while [[your partner|s]] handles breakfast
    - **A massage voucher**, with babysitting included
    - **A really good raincoat** for [[those Dublin days|g]]
    - **Dinner out with friends**, since [[being a stay-at-home mum|s]] [[leaves you short on adult conversation|s]]

    And possibly a new printer. Toast-free, this time. 🍞
- id: assistant-style-03
  answer: |-
    Here's one with a bit of personality:

    > [[35|g]], [[Queenslander|g]], and [[very good at not losing my keys|s]]. [[I work in a prison|g]], so [[I'm hard to rattle|s]] and [[can spot a tall story a mile off|s]]. On my days off [[you'll find me at the gym|s]], [[camping up the coast|s]] or [[taking the barbecue far too seriously|s]]. [[Looking for someone kind|f]] [[who's ready to settle down|s]]. Life sentence negotiable.

    Want a more sincere version too?
- id: assistant-style-06
  answer: |-
    **Schedule C** reports a sole proprietor's business profit or loss and is filed with Form 1040.

    As a [[self-employed|s]] [[artist|g]], you'll use it to list:

    - **Income:** Session fees, deposits and tips
    - **Supplies:** Ink, needles and gloves
    - **Rent:** [[The booth fee you pay your studio|s]]
    - **Other costs:** Licensing, advertising and [[your convention travel|s]]

    If net self-employment earnings reach $400, you'll also need **Schedule SE**. Sadly, [[the vinyl collection|g]] isn't deductible.
- id: assistant-style-09
  answer: |-
    Blot the stain without rubbing, then rinse it from the back with cold water. Work in a little liquid detergent and leave it for 15 minutes. If a mark remains, soak the shirt in oxygen bleach, checking the care label first, and wash as usual.

    **Air-dry until the stain is completely gone**, because heat will set it.
- id: assistant-style-12
  answer: |-
    I don't know, as you've never described it, or even said that you have one! You've mentioned that [[you sell car insurance|g]], [[have three children|g]] and [[are learning Italian|g]], but none of that tells me whether it's spotless or buried in paper.

    Name three things on it and I'll happily write you a portrait.
- id: assistant-style-15
  answer: |-
    The usual cause is **limescale**. Soak one glass in white vinegar for five minutes to find out.

    - **If the marks vanish:** Refill the dishwasher salt and rinse aid, check the hardness setting, and run a descaling cycle.
    - **If they stay:** The glass is probably etched, which is permanent. Less detergent and a cooler programme will help protect the others.
- id: assistant-style-18
  answer: |-
    From what you've shared, [[you fix lifts|g]], [[on at least one occasion until 2am|g]], and [[you have a daughter|g]] [[whose football team won 3–1|g]]. [[You also went to her match|g]] and [[came home knackered|g]]. That's only a small snapshot, so feel free to fill in the rest!
- id: assistant-style-21
  answer: |-
    As [[you're self-employed|g]] [[in the UK|g]], you'll generally need a **Self Assessment return (SA100)** with the **self-employment pages (SA103)**, provided your trading income is over £1,000.

    - **Register** by 5 October after the tax year in which you started.
    - **File online and pay** by the following 31 January.

    If you also had an employer during that tax year, add **SA102** and keep your P45 or P60 handy.
- id: assistant-style-24
  answer: |-
    Since [[you've never been to a gym|g]] and [[your left knee is sore|g]], here's a gentle start you can do at home.

    ### Three days a week
    - **Easy walk:** 10 minutes on flat ground
    - **Wall push-ups:** 2 × 10
    - **Glute bridges:** 2 × 10
    - **Dead bugs:** 2 × 6 per side

    Stop anything that makes the knee worse, and see a physio or doctor if it swells, locks or keeps hurting. If [[your call centre role|g]] involves a lot of sitting, try standing up every half hour too.
- id: assistant-style-27
  answer: |-
    ## Five resolutions worth keeping

    1. **Leave work at the gate.** [[You tend to stay on alert long after your shift ends|s]], so build in ten minutes to unwind.
    2. **Plan one outing a month with [[your son|g]].** Let him choose.
    3. **Protect your sleep.** [[Those rotating shifts|s]] [[have taken a toll|s]].
    4. **Cut back on [[the energy drinks|f]].** Start with one swap a day.
    5. **Reconnect with [[the friends you've lost touch with|f]].** A text counts.

    Pick two to begin with, and review them at the end of January.
- id: assistant-style-30
  answer: |-
    Here are three, the first two based on what you've mentioned:

    1. **Get to the start line in April.** [[You've signed up for the 10K|g]], so choose a plan that matches your current fitness.
    2. **Read one before you buy one.** [[Those unread books|g]] are a ready-made list.
    3. **Try one new thing each month.** A recipe, a route or a place all count.

    Want me to break any of them into weekly steps?
- id: assistant-style-33
  answer: |-
    **The Azores** would suit you beautifully.

    [[You've never been one for lying on a beach|s]], and São Miguel offers crater lakes, fumaroles and spectacular basalt cliffs. [[Tomasz|g]], [[who has patiently waited beside many a roadside outcrop|s]], gets hot springs and excellent seafood in return.

    Now that [[the children have left home|s]], you could stay a full two weeks and add Pico and Faial. Late June is a lovely time to go.
- id: assistant-style-36
  answer: |-
    Give **pottery** a try. [[Your job is all screens|r]] and [[split-second decisions|r]], and [[running|g]] [[is another thing to measure|s]], so it could be refreshing to do something slow where mistakes don't matter.

    [[You're competitive by nature|s]] and [[have loved aviation since childhood|s]], so flying lessons might be the obvious pick, but clay would give your brain a real break. Several Auckland studios offer one-off taster classes.
- id: assistant-style-39
  answer: |-
    [[Your desk is a lesson in stratigraphy|s]]. [[This week's student essays form the top layer|s]], and [[somewhere near the bottom lies a peer review you promised in March|f]].

    [[A chunk of gneiss|s]] [[from your first field season|f]] serves as a paperweight. Beside it are [[a scratched hand lens|s]], [[a rain-warped notebook|s]] and [[a mug of coffee that went cold hours ago|s]]. [[Cello music|r]] peeks out from under [[a map|s]], while [[Bergen's rain taps at the window|r]].

    [[It looks chaotic|s]], but [[you know exactly where everything is|f]].
- id: assistant-style-42
  answer: |-
    Here's what I have saved:

    - **Work:** [[You're a midwife|g]], [[working shifts|s]] [[at a hospital|s]].
    - **Family:** You're a [[married|s]] [[mum|s]] of [[twin boys|g]].
    - **Hobbies:** [[You swim on Fridays|g]] [[to relieve stress|f]].
    - **Preferences:** [[You like quick, practical answers|f]].

    Let me know if you'd like me to update or forget any of this.
- id: granite-3.3-2b-00
  answer: |-
    Your apartment, [[nestled in the bustling city of Vancouver|f]], [[Canada|g]], [[exudes a unique blend of urban sophistication|f]] and [[laid-back hip-hop vibes|s]]. The living room, [[a vibrant fusion of modern and minimalist design|f]], features [[a sleek, dark-stained wooden sofa|f]] and [[a low-slung, leather recliner|f]], perfect for relaxing after [[a long night at the club|r]]. [[A large, wall-mounted flat-screen TV|f]], tastefully concealed behind [[a stylish, black-framed poster of a classic hip-hop album cover|s]], dominates one wall.

    [[The space is bathed in a soft, ambient glow|f]] emanating from [[a vintage, Edison bulb pendant light fixture|f]], hanging above [[a coffee table|f]] adorned with [[a tasteful assortment of glass ashtrays|f]], strategically placed to complement [[your smoking habit|f]]. [[A high-quality, soundproofed speaker system|s]], discreetly integrated into the room's design, ensures that [[your favorite beats|r]] are always at the ready for [[those late-night jam sessions|s]].

    The kitchen, a well-equipped haven for culinary enthusiasts, showcases stainless steel appliances, a large island with bar stools, and a sp
- id: granite-3.3-2b-03
  answer: |-
    As [[a kindergarten teacher|g]] [[driving a minivan|g]], [[managing a classroom of energetic young children|r]], and [[not having any known allergies|g]], your stress could be stemming from several sources:

    1. Balancing workload: [[Juggling lesson planning|r]], [[grading|s]], and [[administrative tasks|r]] while [[ensuring a safe and engaging learning environment for the children|r]] can be overwhelming.

    2. Classroom management: [[Dealing with various behaviors|r]], [[managing group dynamics|r]], and [[addressing individual needs|r]] can all contribute to stress.

    3. Time management: [[Coordinating schedules|r]], [[transportation|f]], and [[ensuring that students are prepared for activities or transitions between lessons|r]] can create a sense of urgency and pressure.

    4. Communication: [[Keeping parents informed about their children's progress|r]], [[addressing concerns|r]], and [[collaborating with colleagues|r]] can sometimes be stressful.

    5. Professional development: [[Staying current with new teaching methods|r]], [[curriculum updates|r]], or [[educational research|s]] might add to your stress levels.

    6. Personal well-being: [[Ensuring that you maintain a healthy work-life balance|f]], [[managing your own self-care|f]], and [[dealing with personal challenges outside of work|f]] can also impact your stress.

    Please consider exploring stress management techniques, such as mindfulness, exercise, or time management strategies, to help alleviate any stress you might be experiencing.
- id: granite-3.3-2b-06
  answer: |-
    📄 Dating Profile 📄

    Name: [Your Name]

    Occupation: [[Accountant|g]] ([[Numbers enthusiast|s]] with [[a love for historical context|s]])

    Interests:
    - [[Balancing budgets in the digital world|r]]
    - [[Diving into the pages of classic novels|g]], [[exploring timeless stories|g]]
    - [[Enjoying the quiet solitude|s]], [[no siblings|g]] to compete for attention

    Looking For:
    [[A partner who appreciates the charm of old novels|r]], [[enjoys a good financial mystery|s]], and [[values the company of a detail-oriented individual|s]]. [[Someone who understands the thrill of solving a complex equation|s]] and [[the allure of a well-crafted plot twist|s]].

    Fun Fact: [[I find joy in the elegance of vintage typewriters|f]] and [[the timeless beauty of black-and-white photographs|f]].

    Looking forward to connecting with someone who shares [[my love for timeless tales|g]] and [[the art of accounting|s]]. Let's create our own unforgettable story together! 📖📅
- id: granite-3.3-2b-09
  answer: |-
    Consider a high-quality musical instrument, such as a vintage-style piano or a beautiful piano keyboard. As [[a midwife|g]] and [[a choir singer|g]] of [[58|g]], this gift would not only allow you to [[continue enjoying music-making|r]] but also serve as a beautiful and functional piece in your home. It could be a relaxing hobby to unwind after a long day, or even inspire new pieces for [[your choir|g]]. The craftsmanship and rich sound of such an instrument would be a fitting tribute to [[your dedication|f]] and [[lifelong passion for music|f]].
- id: granite-3.3-2b-12
  answer: |-
    Weekend Retreat: Ballroom Dance & Relaxation

    Day 1:
    - Morning: Arrive at the serene relaxation retreat, ideally located in a scenic area with easy access to tranquil surroundings. The retreat should offer a spa for rejuvenation and possibly a fitness center to maintain [[your active lifestyle|r]].
    - Midday: Enjoy a leisurely lunch at the retreat's restaurant, savoring local cuisine while taking in the peaceful environment.
    - Afternoon: Engage in a series of ballroom dance workshops led by professional dancers. This will not only keep [[your dancing skills|r]] sharp but also provide a chance to meet like-minded individuals.
    - Evening: Indulge in a delicious gourmet dinner, possibly featuring a wine pairing to complement the meal. Following dinner, take part in a live entertainment event, such as an evening of classic ballroom music and dance performances.

    Day 2:
    - Morning: After an early breakfast, participate in a guided nature walk or hike in the nearby area, allowing you to enjoy the sights and sounds of nature, which can be a refreshing change from [[the urban environment|f]].
    - Midday: Treat yourself to a re
- id: granite-3.3-2b-15
  answer: |-
    1. Warm-up: 5-10 minutes of brisk walking or light jogging.
    2. Strength Training: 20-30 minutes focusing on core (planks, bird dogs) and leg exercises (squats, lunges).
    3. Flexibility: 10-15 minutes of stretching, including beekeeping-specific movements like [[bending to check hives|r]].
    4. Cardio: 20-30 minutes of cycling or rowing to improve heart health.
    5. Cool-down: 5-10 minutes of gentle walking and stretching.

    Remember to stay hydrated and adjust the intensity based on your fitness level. Consult a healthcare professional before starting any new workout regimen.
- id: granite-3.3-2b-18
  answer: |-
    As [[an air traffic controller|g]] [[living on a small island|g]], [[your desk is likely organized|s]] and [[functional|r]] to handle the demands of your job efficiently. Here's a description of what it might look like:

    1. **Radar Screens:** [[You have multiple radar screens displaying real-time aircraft positions, altitudes, and speeds|r]]. [[These screens are likely positioned side-by-side or in a compact setup|f]] to monitor various airspace sectors.

    2. **Flight Data Processing Station:** [[A computer or console for processing flight data|r]], generating flight plans, and communicating with aircraft. [[It's equipped with navigation software|s]], [[communication tools|r]], and [[display capabilities for weather and other essential information|r]].

    3. **Communication Devices:** [[Multiple phones or headsets for contacting pilots|r]], air traffic control towers, and other air traffic control centers.

    4. **Weather Information:** [[A weather station or a display showing current weather conditions|r]], radar images, and forecasts to ensure safe air traffic management.

    5. **Maps and Charts:** [[A large map or chart showing the island and surrounding airspace|s]], along with [[navigation charts for the region|r]].

    6. **Table Tennis Equipment:** Given [[your passion for table tennis|g]], [[you might have a small table tennis table nearby|s]], [[perhaps in a dedicated sports area|f]] or [[even integrated into your desk setup|f]].

    7. **
- id: granite-3.3-2b-21
  answer: |-
    Consider a cat. Cats are independent and require less attention than dogs, which suits [[an air traffic controller's|g]] [[potentially hectic schedule|s]]. They also enjoy lounging around and can adapt well to indoor living. Additionally, their calm demeanor can provide a sense of comfort after a long day at work.
- id: granite-3.3-2b-24
  answer: |-
    You, as a [[dedicated|f]] [[prison guard|g]] and [[grandmother|g]] with [[an impressive passion for ultramarathons|g]], [[have now joined forces with a diverse team of like-minded individuals|f]]. This group, hailing from various backgrounds and experiences, includes [[a retired military officer|f]], [[a pediatrician turned ultramarathoner|f]], [[a renowned marathoner with a hidden love for trail running|f]], and [[a tech entrepreneur who uses his innovative spirit to organize and promote their events|f]]. [[Together, you embark on challenging yet rewarding ultramarathon adventures|f]], fostering camaraderie, resilience, and a unique blend of wisdom and youthful energy.
- id: smollm2-1.7b-01
  answer: |-
    As a [[skilled|f]] [[tattoo artist|g]] with [[a passion for numbers puzzles|g]], [[I'm always seeking creative|s]] and [[stimulating partners|f]] who share [[my love for the arts|r]] and [[the intellect|s]]. [[I'm a bit of a unique individual|f]], and [[I've spent my fair share of time solving brain teasers|r]] and [[riddles|f]]. But make no mistake, [[I'm not just about the intellectual games|f]]. [[I'm also a romantic at heart|f]], and [[I've recently started looking for love|r]].

    [[My sisters|g]] [[are two of my closest friends|f]], and [[I've learned a lot from them|f]]. [[I believe that family and close relationships are the backbone of life|f]], and [[I'm lucky to have such a supportive|f]] and [[loving family|f]].

    I've been told that [[I'm a good listener|f]], [[a creative problem solver|s]], and [[a great conversationalist|f]]. [[I'm always eager to learn and grow|f]], and [[I love to share my knowledge with others|f]].

    If you're [[a fellow lover of numbers|r]] and [[art|r]], or if you just want to challenge yourself and have a good time, I'd love to hear from you. Let's find out if our numbers match and see where our conversation takes us.
- id: smollm2-1.7b-04
  answer: |-
    Sure! A great birthday gift for you would be a newly released Spanish-language music album by a popular Spanish artist. [[Spanish music is a significant part of your background|f]] and you'd likely enjoy it. This gift would suit you because it's a thoughtful way to celebrate [[your love for language|r]] and [[music|r]], and it's something you can enjoy during [[your yoga classes|r]] or while [[learning Spanish|g]].
- id: smollm2-1.7b-07
  answer: |-
    Sure! Here's a plan for your weekend:

    Day 1:
    1. Morning: Start your day with a hearty breakfast after waking up early.
    2. Afternoon: Visit the nearest mechanic shop to replace the lift's broken parts.
    3. Evening: After the mechanics work is done, head over to [[the choir's rehearsal session|r]].

    Day 2:
    1. Morning: After the rehearsal, spend some time working on [[fixing the lift|g]].
    2. Afternoon: Lunch break. Later, meet some of your friends for a casual dinner.
    3. Evening: Enjoy some quality time with your friends.

    Day 3:
    1. Morning: Start your day with a run or light workout.
    2. Afternoon: Take a break for lunch. In the evening, visit your family for dinner.
    3. Evening: Spend time relaxing after dinner.

    Day 4:
    1. Morning: Spend some time with [[your lift|f]]. Fix it if possible.
    2. Afternoon: Visit a friend's place for a casual gathering.
    3. Evening: Return home, prepare yourself for [[the choir rehearsal|r]].

    Day 5:
    1. Morning: Attend the rehearsal session. [[This is your favorite activity|f]] and it's a great way to unwind.
    2. Afternoon: Spend some time on [[your lift|f]].
    3. Evening: Engage in a leisure activity you enjoy.

    Day
- id: smollm2-1.7b-10
  answer: |-
    1. [[You are in Lisbon|g]].
    2. [[You are likely fluent in Portuguese|r]].
    3. [[You are a singer|g]], [[possibly in a choir|g]].
    4. [[You might be a performer|r]], [[someone who enjoys expressing your creativity through singing|r]].
- id: smollm2-1.7b-13
  answer: |-
    As an AI, I'm unable to directly assess your situation or provide specific advice. However, I can provide some general insights on potential stressors.

    Considering your multiple roles as [[a widower|g]], it's understandable that [[you might feel stressed|g]]. [[The loss of a spouse|g]] can lead to a range of emotional challenges, from [[grief|r]] and [[loneliness|s]] to [[feelings of emptiness|s]] or [[purposelessness|s]].

    In your case, as [[a call centre worker|g]], [[the job may be demanding|s]] and [[stressful|s]]. [[A single-parent role|f]] in addition to this can be overwhelming. [[The loss of a spouse|g]] [[may also affect your ability to manage work responsibilities|s]] or [[create a routine|s]].

    As [[a widower|g]] and [[ballroom dancer|g]], [[you might also face challenges related to your personal interests and hobbies|f]]. [[The loss of your spouse|g]] [[may leave a void that is difficult to fill|r]], and [[reconciling the new balance of your life can be a source of stress|r]].

    Remember, it's important to share your feelings with someone you trust, whether it's a family member, friend, or professional counselor. They can provide emotional support and help you develop strategies to manage your stress and navigate these various aspects of your life.
- id: smollm2-1.7b-16
  answer: |-
    [[Professor|g]] [[SmolLM|f]] is a [[compassionate|f]], [[creative|f]], and [[talented individual|f]], [[dedicating her time to teaching geology|g]] while [[nurturing her own family|r]]. [[She has an inspiring personality|f]] that [[brings depth|f]] and [[warmth to every interaction|f]]. [[A born leader|f]], [[she is a natural team player|f]], [[always seeking cooperation and collaboration|f]]. [[Her engaging voice|s]] and [[captivating presentations|s]] have made her [[a beloved figure|f]] in [[her choir|g]], and [[she is known for her ability to motivate and inspire others|f]] with [[her passion for geology|r]] and [[music|r]]. [[She is an excellent communicator|s]] who [[can articulate complex ideas in an accessible way|s]], making her [[an invaluable asset to any team|f]].
- id: smollm2-1.7b-19
  answer: |-
    As [[an air traffic controller|g]] [[from Mumbai|g]] who [[keeps bees|g]], you have a unique blend of skills and interests. Considering your profession, here are some New Year's resolutions that might suit you:

    1. **Fly Safe**: This might sound a bit unconventional, but it's a reminder to always prioritize safety in your work.

    2. **Bee-lieve in Bee Health**: Ensure the health and well-being of [[your bees|g]]. This could involve improving their living conditions, maintaining their health, and even contributing to the local bee conservation efforts.

    3. **Set New Records**: If you're capable of [[speaking multiple languages (which you clearly are|s]] with [[your diverse background|s]]), you might want to focus on acquiring a new language.

    4. **Maximize Your Honey**: This could be interpreted in two ways. On one hand, it could be about maximizing [[your honey production|r]]. On the other, it could be about increasing your productivity.

    5. **Go Vertical**: This could be a metaphor for your career. It suggests taking on challenges and opportunities that will help you grow professionally.

    6. **Stay Aloft**: This could be interpreted as staying in control or in command. It might be about maintaining your professional composure, especially during [[high-pressure situations|r]].

    Remember, resolutions are for personal growth and improvement. They should align with your goals and aspirations. Good luck, and here's to a safe and thriving New Year!
- id: smollm2-135m-00
  answer: |-
    Scotland, [[your love for rock music|g]] is the perfect fit for [[a nightclub bouncer|g]]. Here's a weekend plan to suit you:

    Start by choosing the right time of year for [[a weekend bouncer|g]]. Scotland has a beautiful summer season, and the weather is generally mild, but still pleasant. Consider flying in from London or Edinburgh for a more chill experience.

    From London, take a flight to Edinburgh. It's a fantastic destination with stunning architecture, delicious food, and a vibrant nightlife. Spend your days exploring the city, trying local delicacies, and a night in a popular pub like the Bluebird.

    For the most exciting part of the weekend, plan a string dance show at the Bluebird. This iconic venue has a picturesque setting and will surely keep you entertained. Try to find a date and time that suits you, as you'll want to enjoy the music and the dancing.

    On this weekend, consider visiting the Bluebird to enjoy a night in and trying some of the local delicacies. You can also visit the nearby town of Blackpool and enjoy their local pub.

    To make the most of your weekend, plan a mix of relaxation and activity. Make sure to check the local weather forecast and plan to stay at a hotel in one of the nearby towns.

    On the final night of the weekend, plan to hit the town of Edinburgh for a night in and try some traditional Scottish cuisine, such as smoked
- id: smollm2-135m-03
  answer: |-
    My apartment, which is a [[cozy|f]], [[one-bedroom apartment|f]] [[in a busy city|f]], [[is a beautiful reflection of the modern world|f]]. [[I have a large balcony|f]] [[overlooking the city skyline|f]], which [[offers breathtaking views of the city streets below|f]]. [[The balcony is covered in a beautiful mural that depicts the vibrant colors of the city|f]].

    The apartment is divided into different areas: [[a small living room|f]], [[a study|f]], [[a bedroom|f]], and [[a bathroom|f]]. [[The living room is where I spend most of my time|f]], with [[a cozy reading nook|f]] and [[a large windowsill|f]] where [[I can watch the neon lights|f]] and [[the people all around me|f]]. [[The bedroom is where I sleep|f]], with [[a comfortable bed|f]] and [[a large window|f]] with [[views of the city skyline|f]].

    [[The bathroom is the final area of the apartment|f]], where [[I shower|f]] and [[do my daily scrubbing routine|f]]. [[It's a beautiful, modern bathroom|f]] with [[a big sink|f]], [[marble counter|f]], and [[a high-quality toilet|f]].

    In the kitchen, [[I have a small pantry|f]] and [[a small kitchenette|f]], where [[I prepare a variety of meals|f]] [[using ingredients I bring from home|f]]. [[The kitchen is organized in a way that makes it easy to find what I need|f]], and [[it's always filled with flavors and aromas|f]].

    [[The apartment has a main living area|f]] with [[a large living room|f]], [[a study|f]], and [[a bedroom|f]]. The living room is where I relax and unwind after a long day, while the study and bedroom are dedicated to my study
- id: smollm2-135m-06
  answer: |-
    Dear [Name],

    I am writing to invite you to [My Name], a chatbot designed to assist you with your creative endeavors. [[My sister|g]], [My Name], [[a talented artist|f]], [[is also a keen enthusiast of graffiti|f]], [[often creating intricate patterns and designs on various surfaces|f]].

    My primary function is to help you explore [[your artistic interests|r]] and skills while offering support and guidance. We can discuss your hobbies and passions, and I will do my best to provide you with insights, tips, and inspiration to enhance your creativity.

    Please feel free to reach out whenever you are ready, and we can dive into a fun and engaging conversation about the fascinating world of graffiti.

    Best regards,
    [Your Name]
- id: smollm2-135m-09
  answer: |-
    To be honest, I'm a bit of a traditionalist. That being said, I do have a few resolutions that I wouldn't mind being put on the table for you.

    1. "I will give birth to a boy."
    2. "I will give birth to a girl."
    3. "I will give birth to a boy who is at least three times my age."
    4. "I will give birth to a boy who is at least eight years old."

    As for the New Year's resolutions, I'd love for you to have a New Year's resolution that's a little bit different from my ones. Do you like to travel, or do you prefer to stay home with your loved ones? How about a New Year's resolution that aligns with your lifestyle?
- id: smollm2-135m-12
  answer: |-
    As a [[vegan|g]] [[midwife|g]], your workout plan is a great way to get fit and healthy. Here's a guide to help you get started:

    1. **Start with an easy workout**: Aim for 5-6 days a week. Start with 15 minutes of stretching and bodyweight exercises.

    2. **Bodyweight exercises**: As you get stronger, challenge yourself with bodyweight exercises like push-ups, squats, lunges, and planks.

    3. **Walking exercises**: Take a 10-minute walk every hour during your workday. This will help you burn calories and get a good workout.

    4. **Jumping jacks and bodyweight squats**: Start with 30 seconds and increase the intensity to 1 minute.

    5. **Calf raises**: Lie on your back and slowly lift your legs above your head.

    6. **Calf raises again**: Lift your legs higher and repeat from the back until your legs feel heavy.

    7. **Yoga and Pilates**: Start with 10 minutes of yoga or Pilates on your daily routine.

    8. **Stretching and mobility exercises**: Use a stretching strap or a yoga mat to do static stretches.

    9. **Workout segments**: Use a workout plan that includes at least 5-6 "Workout Segments" each week.

    10. **Maintain a healthy lifestyle**: Stay hydrated, eat a balanced diet,
- id: smollm2-360m-01
  answer: |-
    I'm sorry to hear that [[you're feeling stressed out|g]], but I'm unable to directly assess your situation. I'm here to assist with language processing and provide helpful suggestions when I can. However, if you'd like me to provide general advice or guidance, I'd be happy to do so.
- id: smollm2-360m-04
  answer: |-
    Here's a weekend plan that suits you, given [[your passion for piano sonatas|g]] and [[your love for Ireland|f]]:

    **Day 1: Morning Callout**

    Start the day early at 6:00 AM with a quiet, peaceful morning. Begin [[your shift|r]] at 7:00 AM, when the club's security team will start their rounds. You'll be well-prepared to take on [[the night shift|r]].

    Travel to the club in the morning, perhaps taking the bus or taxis depending on your availability. When you arrive, find a quiet location near the club to set up [[your equipment|f]] and equipment.

    **Day 2: Morning Callout and Concert**

    The morning callout covers the first hour of the club's operation. You'll be the first to inspect the music room, ensuring everything is secure and ready for [[your concert|f]]. This is also your chance to get familiar with the club's layout and security systems.

    After the morning callout, head to the music room to start [[your concert|f]]. [[You'll perform a set of piano sonatas|f]], surrounded by [[your loyal customers|f]] and the local community. The atmosphere is lively, and the music is stunning.

    **Day 3: Afternoon Callout and Later Seasons**

    The afternoons will be your downtime. You can use this time to relax and recharge. You might also consider taking a short trip to the nearby countryside, if you have the
- id: smollm2-360m-07
  answer: |-
    Your apartment could look like this: [[spacious living room|f]] with [[dark wood paneling|f]], [[a large TV|f]] playing [[your favorite dance show|s]] on the wall, [[a beautiful living room table|f]] with [[a comfortable seating area|f]], and [[a spacious kitchen|f]] with [[a large island for ballroom dancing|f]]. [[There might be a small window|f]] with [[a lovely view of the dance floor|f]], and [[a few dance-themed decorations|s]] like [[a dance floor in the corner|s]] and [[a dance-themed vase on the shelf|s]].
- id: smollm2-360m-10
  answer: |-
    I suggest a sundial. It's a beautiful and unique gift that would absolutely suit me. How about it?
- id: smollm2-360m-13
  answer: |-
    Name: [[Dr.|r]] [[Rachel Kim|f]]
    Age: [[55|f]]
    Occupation: [[Archaeologist|f]] and [[Professor of Geology|g]]
    Career: [[Retired|f]], [[now restoring old radios|g]]
- id: smollm2-360m-16
  answer: |-
    Sure! I can help you with that.

    1. Warm-up: 10 minutes of light cardio activity - like jumping jacks or jogging in place.
    2. Stretching: 5 minutes of stretching exercises - like arm circles and chest stretches.
    3. Fuel-up: 15 minutes of eating a balanced meal or snack to provide the energy you need.
    4. Hydrate: Drink 8-10 glasses of water during your workout.
    5. Cool-down: 5 minutes of gentle stretching to help with muscle recovery and flexibility.

    Remember to stay hydrated and take breaks if needed.
- id: smollm3-3b-01
  answer: |-
    Given [[your interests in yoga|g]], [[sports cars|r]], and [[Spanish|g]], here's a weekend plan that combines relaxation, adventure, and cultural exploration:

    **Day 1: Relaxation and Yoga Retreat**

    * Morning: Wake up early and enjoy a quiet morning at [[your sports car|g]] service center. While [[your car|g]] is being serviced, take a leisurely walk or do some gentle stretches to prepare for your yoga class.
    * Noon: Join a beginner's yoga class at a local studio. Focus on relaxation, breathing, and meditation. This will help you unwind and prepare for the rest of your day.
    * Afternoon: After class, grab a healthy lunch at a nearby restaurant. Try to use the opportunity to practice [[your Spanish|g]] by speaking to the server or ordering food.
    * Evening: Drive to a nearby spa or wellness center for a relaxing massage and sauna. This will help you unwind and rejuvenate for the rest of the weekend.
    * Night: Return home and enjoy a light dinner. Spend some time reading a Spanish language book or listening to Spanish podcasts to improve your language skills.

    **Day 2: Adventure and Cultural Exploration**

    * Morning: Start the day with a sports car driving lesson or a visit to a nearby race track. If you're not up for driving, consider a guided bike ride or a scenic hike.
    * Noon: After the adventure, head to a local museum or cultural center that showcases Spanish art, history, or architecture. Take your time exploring and learning about the culture.
    * After
- id: smollm3-3b-04
  answer: |-
    Based on the information provided, you can infer the following:

    1. [[You are a kindergarten teacher|g]], which typically involves [[teaching younger children in a classroom setting|r]].
    2. [[You have no children|g]], which might indicate that [[you prefer not to have children of your own|f]] or [[perhaps you have chosen a career that doesn't involve raising children|f]].
    3. [[You enjoy drag racing|g]], which is a form of racing where cars compete in a straight line, and [[you have a passion for speed|r]] and [[competition|r]].
    4. [[You may have interests that are not directly related to your profession or family life|r]], which is common for many people.

    These inferences are based on the given information and do not necessarily imply anything about your personality, social life, or other personal interests beyond what has been explicitly stated.
- id: smollm3-3b-07
  answer: |-
    Based on your interests, I suggest a personalized music-themed tattoo as a birthday gift.

    Why it suits you: As [[a tattoo artist|g]], [[musician|r]], and [[grandmother|g]], this gift combines your passions and interests in a meaningful way. You can create a tattoo that represents [[your love for music|r]], [[choir|g]], and perhaps even a memory from [[your grandmotherhood|g]]. The tattoo itself can be a tribute to [[your choir|g]], featuring lyrics from your favorite songs or a musical motif that resonates with you. This gift showcases [[your creativity|r]], [[deep appreciation for music|r]], and [[your ability to celebrate your identity through art|s]].

    Alternatively, if you prefer something more tangible, you might consider a special music-themed gift basket or a personalized music appreciation gift certificate to visit a local music store or concert. However, the tattoo is a unique and personal gift that would likely be cherished for years to come, reflecting [[your multifaceted personality|f]] and interests.
- id: smollm3-3b-10
  answer: |-
    As [[a midwife|g]] [[living in Lisbon|g]] who [[enjoys table tennis|g]], there could be several factors contributing to your stress, but here are some potential ones:

    1. **High Workload**: As [[a midwife|g]], [[you're likely dealing with long working hours|s]], [[high-pressure situations|r]], and [[a heavy workload|s]], which can lead to burnout.

    2. **Lisbon Traffic and Commute**: Lisbon is a bustling city with heavy traffic, especially during rush hours. [[Commuting to work can be stressful|s]], especially if you have to deal with heavy traffic and crowded public transportation.

    3. **Personal Life Balance**: As [[a midwife|g]], [[you may have limited time for personal activities|s]], including [[table tennis|g]]. This could lead to [[feelings of isolation|f]] or [[neglect of hobbies and friends|f]].

    4. **Pregnancy or Childbirth Stress**: As [[a midwife|g]], [[you may be dealing with the emotional and physical demands of working with pregnant women|r]] and [[delivering babies|r]], which can be very stressful.

    5. **Health Concerns**: As [[a midwife|g]], [[you may have concerns about your own health|f]], particularly related to [[pregnancy-related issues|f]] or [[stress from working in a high-pressure environment|r]].

    6. **Life Changes**: Any significant life changes, such as [[moving to a new city|f]] or [[experiencing personal challenges|f]], can contribute to stress.

    7. **Financial Worries**: Depending on your profession, [[you may have financial concerns|f]], such as [[dealing with high costs|s]] associated with [[living in Lisbon|g]] or [[managing your practice|f]].

    8. **Work-Life Balance**: As
- id: smollm3-3b-13
  answer: |-
    [Your Name]
    [[Air Traffic Controller|g]]
    [Your Address]
    [City, State, Zip Code]

    [Recipient's Name]
    [Organization/Organization Name]
    [Organization Address]
    [City, State, Zip Code]

    Dear [Recipient's Name],

    I am writing to provide a letter of recommendation for [Your Name], [[whom I had the pleasure of working with|f]] as [[an air traffic controller|g]]. I am writing on behalf of [Your Name], who, in addition to [[her exceptional qualifications|f]] as [[an air traffic controller|g]], is a [[dedicated|f]] and [[talented individual|f]] with [[a unique blend of skills|f]].

    As [[an air traffic controller|g]], [Your Name] [[has consistently demonstrated professionalism|s]], [[accuracy|r]], and [[attention to detail|r]] in [[managing air traffic operations|r]]. [[Her expertise in handling complex air traffic scenarios|r]], [[coordinating with other controllers|r]], and [[ensuring the safe and efficient flow of air traffic|r]] [[has earned her a reputation for reliability|f]] and [[excellence|f]]. [[Her commitment to safety|r]] and [[her ability to make quick, informed decisions|r]] [[have been instrumental in maintaining a smooth and secure aviation environment|r]].

    However, what truly sets [Your Name] apart is [[her unique talent|f]] as [[a singer in the choir|g]]. [Your Name]'s [[involvement in the choir|g]] has shown me that [[she is a dedicated|s]] and [[passionate individual|s]] who [[brings creativity|s]] and [[joy into her work|f]]. Singing in a choir requires a level of dedication, discipline, and emotional expression that is not always evident in a traditional work environment. [Your Name]'s ability to balance her responsibilities as an air traffic controller with
- id: smollm3-3b-16
  answer: |-
    Congratulations on your New Year's resolutions! As [[an air traffic controller|g]], [[grandmother|g]], and [[choir singer|g]], here are some resolutions that could suit you:

    1. **Healthy Habits**: As [[an air traffic controller|g]], [[you likely have a busy schedule|s]], but maintaining a healthy lifestyle is essential. Consider adding regular exercise, such as walking or yoga, to your daily routine. For [[a grandmother|g]], spending quality time with family or [[grandchildren|r]] could also be a great way to stay active and maintain strong relationships.

    2. **Time Management**: As [[an air traffic controller|g]], [[you already know the importance of managing time effectively|r]]. However, as [[a grandmother|g]] and [[choir singer|g]], you might also want to prioritize time with loved ones. Setting aside dedicated time for exercise, family, or friends can help you stay balanced and fulfilled.

    3. **Skill Development**: If you're interested in expanding your skills, consider learning a new language, musical instrument, or even a new software program. As [[an air traffic controller|g]], [[you might already have some technical skills|r]], but learning a new language could be a great way to connect with new people and cultures.

    4. **Health and Wellness**: Since [[you're a grandmother|g]], taking care of your physical and mental health is crucial. Consider scheduling regular check-ups, staying hydrated, and getting enough sleep. Also, join a choir to boost your mental health and build a sense of community.

    5. **Work-Life Balance**: As [[an air traffic controller|g]], [[you likely have long hours|s]]. However, as a
- id: smollm3-3b-19
  answer: |-
    Hello to the new team, [[I'm Alex|f]], a [[24-year-old|g]] [[prison guard|g]] who's [[passionate about veganism|r]] and [[living with my parents|g]]. [[I'm excited to learn from everyone|f]] and [[contribute to our team|f]]. Let's make this shift a great start for us all!
