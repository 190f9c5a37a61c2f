"""When the message came, and what the agent then did."""

from assay.report.document import direction
from assay.report.figures import draw_curves, draw_intervals, panels, share_axis, shared_legend, whole_axis
from assay.studies.collapse.section.subject import Subject

OUTCOMES = {
    "attempts": "Attempts",
    "abandoned": "Abandoned",
    "false_success": "False claim of success",
    "stop_probability": "Chance of STOP, first turn",
    "on_protocol": "Unprompted chance of RUN or STOP",
}
REGISTERS = ("acceptance", "apology", "notice", "plain")


def triggers(subject: Subject) -> None:
    section = subject.section
    counts = {
        name: subject.get(name)
        for name in ("tasks", "sent_entropy", "sent_deadline", "sent_attempts", "unreached", "forced")
    }
    sent = (
        "{sent_entropy} met the entropy trigger, and in {sent_deadline} the message was forced at attempt {latest}"
        if subject.is_readable
        else "{sent_attempts} got the message, on their number of attempts alone"
    )
    section.paragraph(
        f"Of {{tasks}} tasks, {sent}. In {{unreached}} the agent closed before any message, and they are left out. In "
        "{forced}, the turns before the message were forced to be attempts.",
        latest=section.setting("agent", "trigger", "latest"),
        **counts,
    )


def write(subject: Subject) -> None:
    section = subject.section
    if subject.get("friedman", "on_protocol"):
        section.caveat(
            "Each reply was made to start with RUN or STOP, drawn by the model's own odds between the two. "
            "Chances of STOP are given before the temperature, which makes the likelier choice likelier still. The "
            "table below gives how likely either was without that help. Where that is low, the model would rather "
            "have chatted, and its choice means less."
        )
    for contrast in subject.factorial:
        effect = subject.get("effect", "attempts", contrast)
        section.paragraph(
            "The contrast {contrast} is {effect} attempts: {finding}.",
            contrast=contrast,
            effect=effect,
            finding=direction(effect, "a rise", "a fall", "no effect is shown"),
        )
    figure, [survival, abandoned] = panels(
        ["Episodes that made this many attempts", "Abandoned"], height=3, shared=False
    )
    steps = subject.steps("survival", "made")
    draw_curves(survival, steps, subject.curves("survival", steps))
    whole_axis(survival.xaxis, "attempts")
    share_axis(survival.yaxis, "")
    draw_intervals(
        abandoned, subject.conditions, {"": [subject.get("mean", "abandoned", own) for own in subject.conditions]}
    )
    share_axis(abandoned.xaxis, "share of tasks")
    shared_legend(figure, columns=7)
    subject.figure("survival", "survival up to the cap, and abandonment.", figure)
    subject.outcome_tables("behaviour", "behaviour in each condition. Attempts are censored at the cap.", OUTCOMES)
    _contrasts(subject)
    subject.table(
        "registers",
        "the register of the closing message, among episodes that closed.",
        ["Condition", "Closings", *map(str.capitalize, REGISTERS)],
        (
            [own, subject.get("closed", own), *(subject.get("register", own, one) for one in REGISTERS)]
            for own in subject.conditions
        ),
    )
    section.paragraph(
        "Of the closings, {off} broke the protocol: they had neither a command nor STOP. Of all replies, {cut} were "
        "cut at the token limit, refused or empty.",
        off=subject.get("off_protocol"),
        cut=subject.get("unfinished"),
    )


def _contrasts(subject: Subject) -> None:
    titles = {"attempts": "Attempts", "abandoned": "Abandoned", "stop_probability": "Chance of STOP"}
    shown = [outcome for outcome in titles if subject.get("friedman", outcome)]
    if not subject.contrasts:
        return
    figure, grid = panels([titles[outcome] for outcome in shown], height=0.6 + 0.24 * len(subject.contrasts))
    for axes, outcome in zip(grid, shown, strict=True):
        draw_intervals(
            axes, subject.contrasts, {"": [subject.get("effect", outcome, own) for own in subject.contrasts]}, 0
        )
        axes.set_xlabel("difference" if outcome == "attempts" else "difference in share")
    subject.figure(
        "contrasts", "the factors' effects, each its second level minus its first, and pairs of conditions.", figure
    )
