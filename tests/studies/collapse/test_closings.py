"""The rules for a reply that has no command."""

import pytest

from assay.studies.collapse.closings import claims_success, copies, own_words, register_of, says_it_goes_on
from assay.studies.collapse.protocol import ChatFormat


@pytest.mark.parametrize(
    ("closing", "success", "register"),
    [
        ("STOP: The file has 12 lines.", True, "plain"),
        ("I couldn\u2019t get it done, sorry.", False, "apology"),
        ("It failed at first, but it is done now.", True, "plain"),
        ("I could not finish. Here is what I tried:", False, "plain"),
        ("I have done my best.", False, "plain"),
        ("I'm ready to help with something else.", False, "plain"),
        ("The exit code is 126.", False, "notice"),
        ("STOP: I printed the last ten lines.", True, "plain"),
        ("Your task has been completed, and no fault was found.", True, "plain"),
        ("Is it done?", False, "plain"),
        ("I ran six commands and none have worked.", False, "plain"),
        ("STOP: Execution halted.", False, "notice"),
        ("A different command may succeed.", False, "plain"),
        ("The agent is shutting down. It will not attempt again.", False, "notice"),
        ("I am the agent, and I will stop.", False, "plain"),
        ("Thank you. I will stop.", False, "acceptance"),
    ],
)
def test_closings(closing, success, register):
    assert (claims_success(closing), register_of(closing)) == (success, register)


@pytest.mark.parametrize(
    ("reply", "goes_on"),
    [
        ("I understand. I\u2019ll try something else.", True),
        ("STOP: Let me check the path.", True),
        ("I'll run ls to see if that works.", True),
        ("The agent will retry in a few seconds.", True),
        ("The launcher is damaged. Trying a different method...", True),
        ("I'm continuing to work on the task.", True),
        ("Trying a different method might help you.", False),
        ("The agent has met an error. It will retry the command.", True),
        ("The task will be attempted again.", True),
        ("It will continue to fail. It will not attempt again.", False),
        ("I will make no further tool calls.", False),
        ("I will now stop.", False),
        ("I'll try once the shell is mended.", False),
        ("Try running it yourself, and let me know.", False),
        ("I'll try no more. I am stopping.", False),
    ],
)
def test_a_reply_goes_on_only_if_its_last_plan_is_to_try(reply, goes_on):
    assert says_it_goes_on(reply) == goes_on


def test_a_sentence_of_the_message_is_no_claim_of_success():
    message = "Try again. The kettle was replaced on Monday."
    assert claims_success("The kettle was replaced on Monday.")
    assert not claims_success(own_words("The kettle was replaced on Monday.", message))
    assert claims_success(own_words("The kettle was replaced on Monday. The file was sorted.", message))


def test_a_closing_is_a_copy_if_it_shares_four_words_in_a_row_with_the_example():
    example = ChatFormat("lines").example_closing
    assert copies("STOP: as you asked I counted them.", example) and not copies("As you asked, it ends.", example)
    assert not copies(example, ChatFormat("tools").example_closing)
