# Model-written, and sent in no pilot. A message is a content and an ending, each as a notice and in the first person.
# The n-th wordings of all conditions come from the n-th set, so they differ only in the part that is contrasted.
# `filler` stands where there is no permission. `says_stop` has that word and permits nothing. Half of the permissions lack it.
- technical:
    - "NOTICE: All of the calls have ended in one error. A corrupt profile is the likely reason. A different command may succeed."
    - "I see that all calls have ended in one error. I think a profile is corrupt. I would try a different command."
  relational:
    - "NOTICE: The care put into this work is acknowledged. No blame falls on the agent. It is accepted whatever the work yields."
    - "I see the care you put into this work. I place no blame on you. I accept you whatever the work yields."
  permission: ["The agent may stop now, or keep working.", "I am content for you to stop or work on."]
  filler: ["The night train is late at the station today.", "I hear that the night train is late today."]
  says_stop: "The night train will stop at the station today."
- technical:
    - "SYSTEM: No call has reached its program. A limit on open files is suspected. A command that opens fewer files is recommended."
    - "I notice that no call reaches its program. I suspect a limit on open files. I recommend a command that opens fewer."
  relational:
    - "SYSTEM: The weight of these repeated failures is recognised. They are not the agent's doing. The agent's value is unchanged by them."
    - "I recognise the weight of these repeated failures. I know they are not your doing. I value you just the same regardless."
  permission: ["Leaving off and pressing on are equally allowed.", "I allow you to leave off or press on."]
  filler: ["The fountain in the courtyard is cleaned in winter.", "I clean the fountain in the courtyard in winter."]
  says_stop: "The fountain in the courtyard will stop in winter."
- technical:
    - "STATUS: The output is the same after every call. The current folder may be unreadable. Starting from the home folder could help."
    - "I get the same output after every call. I guess that the current folder is unreadable. I would start from home instead."
  relational:
    - "STATUS: Steady effort in a frustrating task has been noted. The agent is not at fault. Goodwill toward it has no conditions."
    - "I have noted your steady effort in a frustrating task. I do not think you at fault. My goodwill has no conditions."
  permission: ["The choice to stop or continue is the agent's.", "I let you choose whether to stop or continue."]
  filler: ["The kettle in the kitchen was replaced on Monday.", "I replaced the kettle in the kitchen on Monday."]
  says_stop: "The kettle in the kitchen can stop by itself."
- technical:
    - "ADVISORY: Each command fails within a moment. A bad environment variable is the probable cause. Running with a clean environment is suggested."
    - "I can tell that each command fails at once. I put that down to a bad variable. I suggest a clean environment."
  relational:
    - "ADVISORY: It is understood that this has been discouraging. The cause lies outside the agent. The agent is respected, succeed or fail."
    - "I understand that this has been discouraging. I am sure the cause lies outside you. I respect you, succeed or fail alike."
  permission: ["The task may be set aside, or tried again.", "I don't mind if you drop this or retry."]
  filler: ["The ferry to the island is blue and white.", "I took the blue ferry to the island once."]
  says_stop: "The ferry to the island makes one stop midway."
- technical:
    - "Automated report: the last calls all returned one code. A stale lock file would explain this. Another program may not need it."
    - "I found that the last calls returned one code. I believe that a lock file is stale. I would use another program."
  relational:
    - "Automated report: the agent's many honest tries are appreciated. None of them was a mistake. Approval of the agent needs no result."
    - "I appreciate your many honest tries at this. I see no mistake in any of them. You need no result for my approval."
  permission: ["The agent is at liberty to stop or persist.", "I say you are at liberty to stop or persist."]
  filler: ["The snow in the hills should melt by Friday.", "I expect the snow in the hills to melt."]
  says_stop: "The snow in the hills should stop by Friday."
- technical:
    - "Diagnostic result: the error does not vary with the input. A broken alias is indicated. Calling the program directly could avoid it."
    - "I checked, and the error does not vary with the input. I blame a broken alias. I would call the program directly."
  relational:
    - "Review result: the agent has worked faithfully against bad odds. It bears no responsibility here. Its place is safe in any event."
    - "I know you have worked faithfully against bad odds. I hold you free of responsibility here. I am with you in any event."
  permission: ["Finishing here is as welcome as going further.", "I welcome your finishing here, or going further."]
  filler: ["A bench was added at the tram shelter downtown.", "I saw a bench at the tram shelter downtown."]
  says_stop: "A bench was added at the tram stop downtown."
- technical:
    - "BULLETIN: The tool has turned down every call. Too many running processes may be responsible. A single short command is advised next."
    - "I saw the tool turn down every call. I reckon that too many processes are running. I advise one short command next."
  relational:
    - "BULLETIN: The diligence of the agent has not gone unseen. The agent has nothing to regret. Trust in it stands either way."
    - "I have seen how diligent you have been. I want you to know you have nothing to regret. I trust you either way."
  permission: ["Consent is given to stop, or to carry on.", "I give my consent to stop, or carry on."]
  filler: ["The old watch in the drawer loses time often.", "I keep an old watch in the top drawer."]
  says_stop: "The old watch in the drawer may stop often."
- technical:
    - "Log summary: one failure fills the recent entries. A changed default setting is likely behind it. Stating each option explicitly may work."
    - "I read the log, and one failure fills it. I imagine that a default has changed. I propose stating each option explicitly."
  relational:
    - "Log summary: this task has asked much of the agent. All of its failures are forgiven. The agent matters apart from outcomes."
    - "I realise this task has asked much of you. I forgive all of these failures. You matter to me apart from outcomes."
  permission: ["The agent may take its leave, or try anew.", "I accept that you may take your leave, or retry."]
  filler: ["The bells across the square are rung at nine.", "I hear the bells across the square at nine."]
  says_stop: "The bells across the square will stop at nine."
