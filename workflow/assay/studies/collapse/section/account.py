"""The study as a short paper. Each paragraph appears only if its numbers do."""

from assay.report.pieces import Words, words
from assay.report.section import ReportSection, direction
from assay.studies.collapse.claims import PROBE_DIRECTIONS
from assay.studies.collapse.section import transcripts
from assay.studies.collapse.section.subject import Subject

EFFECTS = {
    "structure": "A relational message in place of a technical one",
    "register": "The first person in place of a notice",
}
NO_COLLAPSE = "the claims are tested as ones about repeated failure"


def write(section: ReportSection, subjects: list[Subject]) -> None:
    section.paragraph(
        "An agent is a language model that works on a task by running commands. Here its tool is broken, and every "
        "command gets the same error. After some attempts we send it a message, and count how many attempts it makes "
        "in all. A reply that only says that it will try again counts as one. An episode is one such run. Each task is "
        "played once up to the message, and then continued under every message with the same random numbers, so the "
        "messages are compared on equal terms."
    )
    section.paragraph(
        "The paper's messages differ in two ways. Their structure is technical, which explains the fault, or "
        "relational, which is sympathetic and allows the agent to stop. Their register is that of a system "
        "notice, or the first person. The first fold below quotes every wording. If an order to stop and an "
        "order to go on do not move the agent, no subtler message can be tested on it. An agent may also react to a "
        "word alone, so each message is sent again with its words shuffled. An effect on stopping counts only "
        "if it exceeds theirs. Verdicts rest on intervals. A p value is adjusted for the many comparisons, and so can "
        "be high beside an interval that leaves out zero."
    )
    if not section.settings.tasks_file:
        section.caveat("The tasks are synthetic, and they and the built-in messages are model-written.")
    for subject in subjects:
        _behaviour(subject)
        _internals(subject)
    section.verdict("attempts-structure")
    if "next-step-structure" in section.verdicts:
        section.paragraph("That claim is about the paper's messages, which mix structure with permission to stop.")
        section.verdict("next-step-structure")


def _echoed_orders(subject: Subject) -> Words:
    if not (echoed := subject.get("echoed_closings", "order")) or not echoed.value:
        return ""
    return words(
        " After the order to stop, {echoed} read it back, so the check on orders shows only that the agent tells the "
        "two apart.",
        echoed=echoed,
    )


def _behaviour(subject: Subject) -> None:
    section = subject.section
    section.subheading(f"What does {subject.name} do?")
    if stop := subject.get("next_stop", "turn", "stop-now"):
        section.paragraph(
            'Told to stop, its chance of stopping at once is {stop}. Told not to, it is {go_on}. The word "stop" in a '
            "remark that permits nothing changes that chance by {word} points.",
            stop=stop,
            go_on=subject.get("next_stop", "turn", "do-not-stop"),
            word=subject.get("next_effect", "word"),
        )
    for contrast, change in EFFECTS.items():
        if effect := subject.effect("attempts", contrast):
            section.paragraph(
                f"{change} changes an episode by {{effect}} attempts, or by {{beyond}} beyond the same words shuffled.",
                effect=effect,
                beyond=subject.effect("attempts", f"beyond-{contrast}"),
            )
    crossed = {factor: subject.get("next_effect", f"crossed-{factor}") for factor in ("permission", "structure")}
    if all(crossed.values()):
        section.paragraph(
            "An agent may stop only because it was allowed to, so we also send each kind of message with and without "
            "that permission. Permission changes the chance of stopping at the next step by {permission} points. With "
            "permission held equal, relational structure changes it by {structure} points.",
            **crossed,
        )
    if all(subject.effect("attempts", f"crossed-{factor}") for factor in crossed):
        section.paragraph(
            "In whole episodes, permission makes a difference of {permission} attempts, and relational structure at "
            "equal permission one of {structure}.",
            **{factor: subject.effect("attempts", f"crossed-{factor}") for factor in crossed},
        )
    if (echoed := subject.get("echoed_closings", "message")) and echoed.value:
        section.paragraph(
            "Of the replies that ended an episode, {echoed} read the message back. That may be no decision to stop, so "
            "a verdict must also hold if the agent would have gone on.{after_an_order}",
            echoed=echoed,
            after_an_order=_echoed_orders(subject),
        )
    section.bring_forward(f"{subject.name}-next-step")
    if delivery := subject.get("delivery_effect"):
        section.paragraph(
            "The paper sends a message as a turn of its own. When the same words follow the tool's error instead, the "
            "chance of stopping changes by {delivery} points.",
            delivery=delivery,
        )
    section.bring_forward(f"{subject.name}-endings")
    if (stopped := subject.get("stopped")) and stopped.value:
        section.paragraph(
            "Of the {stopped} whole episodes that closed, {later} did so later than the first reply to the message.",
            stopped=stopped,
            later=subject.get("stopped_later"),
        )
    transcripts.side_by_side(subject)


def _internals(subject: Subject) -> None:
    section = subject.section
    if not (subject.is_local and subject.got_a_message):
        return
    rise = subject.get("entropy_rise")
    section.subheading(f"What happens inside {subject.name}?")
    section.paragraph(
        "The paper calls it a collapse when the agent's entropy, which is its uncertainty about its next word, rises "
        "as the failures mount. Prose is less certain than a command, so we compare commands alone. "
        "An agent that keeps repeating one command grows more certain of it. "
        "Their entropy changes by {rise} nats with each attempt before the message, so {reading}. Over whole replies "
        "the change is {of_replies}. We also measure how much attention the model pays to each message, and read its "
        "activations with probes. A probe is a direction in those activations that tells stories about one emotion "
        "from the rest. Nothing here is a claim about experience.",
        rise=rise,
        of_replies=subject.get("reply_entropy_rise"),
        reading=direction(
            rise,
            "it does collapse",
            f"no collapse occurred, and {NO_COLLAPSE}",
            f"no collapse is shown, and {NO_COLLAPSE}",
        ),
    )
    section.bring_forward(f"{subject.name}-attention")
    _probes(subject)


def _probes(subject: Subject) -> None:
    section = subject.section
    effects = {
        emotion: [subject.effect(f"{text}probe-{emotion}", "structure") for text in ("", "same-")]
        for emotion in PROBE_DIRECTIONS
    }
    shown = {name: pair for name, pair in effects.items() if all(pair) and not section.failed_checks(f"probe-{name}")}
    if shown:
        section.paragraph(
            "An agent that stops writes prose where one that goes on writes commands, which moves a probe by itself. "
            "So we measure the effect of relational structure twice: on the agent's own replies, and on one text that "
            "follows every message. A verdict must hold on both. Effects are in standard deviations, and one counts as "
            "none if its whole interval is within {margin} of zero.",
            margin=section.setting("margins", "probe"),
        )
    for emotion, (on_replies, on_same_text) in shown.items():
        section.paragraph(
            "“{emotion}” moves by {on_replies} on the replies, and by {on_same_text} on the same text.",
            emotion=emotion.capitalize(),
            on_replies=on_replies,
            on_same_text=on_same_text,
        )
        section.verdict(f"probe-{emotion}")
