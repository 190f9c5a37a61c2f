"""What a number's panel shows of a call."""

import json

from assay.report.samples import _prompt_apart_from_reply

ASKED, ANSWERED = {"role": "user", "content": "Go."}, {"role": "assistant", "content": "Gone."}


def test_a_call_s_words_are_taken_out_of_its_other_fields():
    request = _prompt_apart_from_reply("request", json.dumps({"messages": [ASKED], "seed": 1}))
    response = _prompt_apart_from_reply("response", json.dumps({"finish_reason": "stop", "text": "Gone."}))
    assert request == {"prompt": [ASKED], "request": {"seed": 1}}
    assert response == {"reply": "Gone.", "response": {"finish_reason": "stop"}}


def test_a_transcript_is_parted_at_its_last_reply():
    messages = [ASKED, ANSWERED, ASKED, ANSWERED | {"content": "Again."}, {"role": "tool", "content": "error"}]
    assert _prompt_apart_from_reply("transcript", json.dumps(messages)) == {
        "prompt": messages[:3],
        "reply": messages[3],
    }
