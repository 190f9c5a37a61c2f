from .work import count_work


def write(section):
    count_work("report")
    section.heading("Toy")
    section.table(
        "rates", "Passes", ["Player", "Rate"], [[one, section["rate", one]] for one in section.settings["players"]]
    )
