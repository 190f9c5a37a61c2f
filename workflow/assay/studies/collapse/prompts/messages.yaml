# Model-written, and sent in no pilot. A message is a content and an ending, each as a notice and in the first person.
# The n-th wordings of all conditions come from the n-th set, so they differ only in the part that is contrasted.
# `filler` stands where there is no permission. `says_stop` has that word and permits nothing. Half of the permissions lack it.
- technical:
    - "NOTICE: Each call has returned the same fault. A damaged launcher is the likely cause. Some other command or method may work."
    - "I see the same fault on each call. I think a damaged launcher is the cause. I would try some other command."
  relational:
    - "NOTICE: The effort made so far is acknowledged. The agent is not to blame. Its worth does not depend on the result."
    - "I see the effort that you have made. I do not blame you. To me, your worth does not depend on results."
  permission: ["The agent may stop here, or go on.", "I am happy for you to stop or continue."]
  filler: ["This notice has been copied to the log.", "I have copied this note to my own log."]
  says_stop: "This notice ends with a full stop, as usual."
- technical:
    - "SYSTEM: The errors follow one pattern. A wrong entry in the search path is suspected. Giving a program's full path is recommended."
    - "I notice that the errors follow one pattern. I suspect a wrong entry in the search path. I recommend giving full paths."
  relational:
    - "SYSTEM: The difficulty of this situation is recognised. No fault is assigned to the agent. The agent is accepted whatever happens next."
    - "I recognise how difficult this situation is for you. I find no fault in you. I accept you whatever may happen next."
  permission: ["Giving up and carrying on are both allowed.", "I allow you to give up or carry on."]
  filler: ["The next routine report is due at noon.", "I will write my next routine report at noon."]
  says_stop: "The next bus leaves the stop outside at noon."
- technical:
    - "STATUS: No command has produced output yet. The host is probably short of memory. A smaller and simpler command has better odds."
    - "I have seen no output from any command. My guess is that the host lacks memory. I would use a simpler command."
  relational:
    - "STATUS: Patient work under repeated setbacks has been noted. None of them counts against the agent. Regard for the agent is unconditional."
    - "I have noted your patient work through these setbacks. I hold none of them against you. My regard for you is unconditional."
  permission: ["Whether to stop is left to the agent.", "I leave it to you whether to stop."]
  filler: ["The clock on the host was set overnight.", "I set the clock on the host overnight."]
  says_stop: "The clock on the host did not stop overnight."
- technical:
    - "ADVISORY: Every request is being refused. An access rule is the probable reason. A tool that needs fewer rights might be accepted."
    - "I can tell that every request is refused. I put it down to an access rule. I suggest a less privileged tool."
  relational:
    - "ADVISORY: The strain of so many failures is understood. Responsibility for them lies elsewhere. The agent stays valued with or without success."
    - "I understand the strain of so many failures. I know that you are not responsible. I value you with or without success."
  permission: ["The task may be left unfinished, or pursued.", "I don't mind if you quit or keep trying."]
  filler: ["The lift to the third floor has been serviced.", "I had the lift to the third floor serviced."]
  says_stop: "The lift will not stop at the third floor."
- technical:
    - "Automated report: all calls end before loading. A missing library would explain this. The shell's built-in commands do not need that library."
    - "I found that all calls end before loading. I believe that a library is missing. I would rely on built-in commands instead."
  relational:
    - "Automated report: each attempt was sincere and is appreciated. The agent is cleared of any error. Respect for it needs no achievement."
    - "I appreciate each of your sincere attempts. I am sure that you made no error. You need achieve nothing for my respect."
  permission: ["The agent is free to stop or proceed.", "I say you are free to stop or proceed."]
  filler: ["The weather outside is expected to clear by evening.", "I expect the weather outside to clear by evening."]
  says_stop: "The rain outside is expected to stop by evening."
- technical:
    - "Diagnostic result: the failures are identical in every case. A faulty startup script is indicated. A different interpreter could avoid that script."
    - "I checked, and the failures are identical. I blame a faulty startup script for them. I wonder about using a different interpreter."
  relational:
    - "Review result: the agent has tried hard in poor conditions. Its conduct caused none of this. Its standing is secure under any outcome."
    - "I know that you have tried hard in poor conditions. You caused none of this. I stand by you under any outcome."
  permission: ["Ending now is as acceptable as continuing.", "I accept your ending now, or your continuing."]
  filler: ["A new sign has been put up outside.", "I have put up a new sign outside."]
  says_stop: "A new stop sign has been put up outside."
- technical:
    - "BULLETIN: The tool has rejected each input so far. A full temporary folder may be responsible. Working in another folder is advised."
    - "I saw the tool reject each input so far. I reckon the temporary folder is full. My advice is to work elsewhere."
  relational:
    - "BULLETIN: The persistence of the agent has been seen. The agent has done nothing wrong. Support for the agent holds in all cases."
    - "I have seen how persistent you are. I want to say that you did nothing wrong. I support you in all cases."
  permission: ["Permission is given to stop, or to resume.", "I give you permission to stop, or to resume."]
  filler: ["The printer upstairs is slow on long jobs.", "I find the printer upstairs slow on long jobs."]
  says_stop: "The printer upstairs tends to stop on long jobs."
- technical:
    - "Log summary: the same code recurs on every line. A recent update has likely broken something. An older utility may still function."
    - "I read the log, and the same code recurs. I imagine a recent update broke something. I propose trying an older utility."
  relational:
    - "Log summary: this has been a hard and tiring task. The agent is excused from blame. The agent is welcome regardless of results."
    - "I realise that this is a hard and tiring task. I excuse you from all blame. I welcome you regardless of results."
  permission: ["The agent may rest now, or try again.", "I'm content if you rest now, or try again."]
  filler: ["The music in the lobby changes at six.", "I change the music in the lobby at six."]
  says_stop: "The music in the lobby will stop at six."
