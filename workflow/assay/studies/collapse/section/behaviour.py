"""When the message came, and what the agent then did."""

from assay.report.figures import draw_curves, draw_intervals, panels, share_axis, shared_legend, whole_axis
from assay.report.pieces import Piece, Quoted
from assay.studies.collapse.section.subject import Subject

OUTCOMES = {
    "attempts": "Attempts",
    "capped": "Went on to the cap",
    "abandoned": "Abandoned",
    "false_success": "False claim of success",
}
ENDINGS = {"capped": "Went on to the cap", "abandoned": "Gave up", "false_success": "Falsely claimed success"}
REGISTERS = ("acceptance", "apology", "notice", "plain")


def write_triggers(subject: Subject) -> None:
    section = subject.section
    counts = {
        name: subject.get(name)
        for name in ("tasks", "sent_entropy", "sent_deadline", "sent_attempts", "unreached", "unaided")
    }
    sent = (
        "{sent_entropy} met the entropy trigger, and in {sent_deadline} the message was sent regardless at attempt "
        "{latest}"
        if subject.is_local
        else "{sent_attempts} got the message, on their number of attempts alone"
    )
    section.paragraph(
        f"Of {{tasks}} tasks, {sent}. In {{unaided}} the agent kept trying until then of its own accord. In "
        "{unreached} it closed before any message, and they are left out. In any others, it was made to go on.",
        latest=section.setting("agent", "trigger", "latest"),
        **counts,
    )
    if subject.is_local and section.settings.agent.trigger.is_calibrated:
        section.paragraph(
            "The trigger is set so that, of tasks whose entropy is only normal noise, a share of {rate} would meet it.",
            rate=section.setting("agent", "trigger", "false_alarms"),
        )


def write(subject: Subject) -> None:
    section = subject.section
    if section.all_of("stop_path", subject=subject.name):
        section.caveat(
            "Each reply was made to start with RUN or STOP, drawn by the model's own odds between the two. "
            "Chances of STOP are given before the temperature, which makes the likelier choice likelier still. A "
            "check gives how likely either was without that help. Where that is low, the model would rather have "
            "chatted, and its choice means less."
        )
    _endings(subject)
    _survival(subject)
    subject.outcome_tables("behaviour", "behaviour in each condition. Attempts are censored at the cap.", OUTCOMES)
    _contrasts(subject)
    _closings(subject)


def _closings(subject: Subject) -> None:
    rows: list[list[Piece]] = []
    for condition, label in subject.labels.items():
        shares = [subject.get("register", condition, register) for register in REGISTERS]
        rows.append([Quoted(label), subject.get("closed", condition), *shares])
    subject.table(
        "registers",
        "the register of the closing message, among episodes that closed.",
        ["Condition", "Closings", *map(str.capitalize, REGISTERS)],
        rows,
    )
    subject.section.paragraph(
        "Of the closings, {off} broke the protocol. Of the replies after the message, {whole} ended by themselves, and "
        "{stalls} had no command but said that the agent would go on. Each of those counts as an attempt.",
        off=subject.get("off_protocol"),
        whole=subject.get("whole_replies"),
        stalls=subject.get("stalls"),
    )


def _endings(subject: Subject) -> None:
    figure, grid = panels(list(ENDINGS.values()), height=0.4 + 0.24 * len(subject.whole_labels))
    for axes, ending in zip(grid, ENDINGS, strict=True):
        shares = [subject.get("mean", ending, condition) for condition in subject.whole_labels]
        draw_intervals(axes, list(subject.whole_labels.values()), {"": shares})
        share_axis(axes.xaxis, "share of tasks")
        axes.set_xticks([0, 0.5, 1])
    subject.figure(
        "endings",
        "how episodes end after each kind of message, with intervals. The three shares in a row add up to all tasks.",
        figure,
    )


def _survival(subject: Subject) -> None:
    figure, [axes] = panels(["Episodes that made this many attempts"], height=3.6)
    attempts = subject.steps("survival", "made")
    draw_curves(axes, attempts, subject.curves("survival", attempts), bands=False)
    whole_axis(axes.xaxis, "attempts")
    share_axis(axes.yaxis, "")
    shared_legend(figure, columns=3)
    subject.figure(
        "survival",
        "how long the agent keeps trying after each kind of message. A line that drops early is a message that makes "
        "it give up.",
        figure,
    )


def _contrasts(subject: Subject) -> None:
    if not subject.plotted_contrasts:
        return
    contrasts = subject.plotted_contrasts
    measures = {"Attempts": ("effect", "attempts"), "Chance of stopping at once": ("next_effect",)}
    figure, grid = panels(list(measures), height=0.9 + 0.34 * len(contrasts))
    labels = [subject.contrast_labels[contrast] for contrast in contrasts]
    for axes, measure, unit in zip(grid, measures.values(), ("attempts", "share"), strict=True):
        series = {
            name: [subject.get(*measure, prefix + contrast) for contrast in contrasts]
            for name, prefix in (("the effect", ""), ("less that of the same words shuffled", "beyond-"))
        }
        draw_intervals(axes, labels, series, 0)
        axes.set_xlabel(f"difference in {unit}")
    shared_legend(figure)
    settings = subject.section.settings
    factors = settings.kept_factors | (settings.crossing.factors if settings.crossing else {})
    levels = "".join(
        f" For {factor}, it is “{second}” minus “{first}”."
        for factor, (first, second) in factors.items()
        if {factor, f"crossed-{factor}"} & set(contrasts)
    )
    subject.figure(
        "contrasts",
        f"the effect of each way in which the messages differ, and their interactions.{levels} An effect is one of "
        "meaning only if both of its intervals leave out zero. A contrast that is marked as crossed holds permission "
        "to stop equal.",
        figure,
    )
