toy = project.settings["toy"]


wildcard_constraints:
    player=one_of(toy.players),


rule make_items:
    input:
        ticket=ticket("studies.toy.make"),
    output:
        items_table=update(f"{DATA}/toy/make/items.parquet"),
        notes=update(f"{DATA}/toy/make/notes.txt"),
    log:
        f"{LOGS}/make_items.log",
    params:
        settings={"count": toy.items, "unused": toy.unused},
    shell:
        RUN


rule play:
    input:
        ticket=ticket("studies.toy.play"),
        items_table=rules.make_items.output.items_table,
    output:
        plays=update(f"{DATA}/toy/play/{{player}}.parquet"),
    log:
        f"{LOGS}/play.{{player}}.log",
    params:
        settings=lambda wildcards: {"player": wildcards.player, "pass_mark": toy.pass_mark},
    shell:
        RUN


rule analyse_toy:
    input:
        ticket=ticket("studies.toy.analyse"),
        artifacts=[rules.make_items.output.items_table, *expand(rules.play.output.plays, player=toy.players)],
    output:
        estimates=update(f"{DATA}/toy/analyse/estimates.parquet"),
    log:
        f"{LOGS}/analyse_toy.log",
    params:
        settings=ANALYSIS,
    shell:
        RUN
