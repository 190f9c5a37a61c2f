# Each study has a rule analyse_STUDY, with the input `artifacts` and the output `estimates`, and any `scorecard`.
with exit_on_error():
    for study, path in zip(project.packages, project.rule_files()):
        if not workflow.is_rule(f"analyse_{study}"):
            raise AssayError(f"{path}: there is no rule analyse_{study}, which gives the report its estimates.")

analyses = [getattr(rules, f"analyse_{study}") for study in project.shared.studies]
sections = {study: f"{package}.section" for study, package in project.packages.items()}


rule build_report:
    input:
        ticket=ticket("assay.report.build", *sections.values()),
        estimates=[str(analysis.output.estimates) for analysis in analyses],
        artifacts=[str(path) for analysis in analyses for path in analysis.input.artifacts],
        scorecards=[str(analysis.output.scorecard) for analysis in analyses if analysis.output.get("scorecard")],
    output:
        page=update(project.page),
        markdown=update(f"reports/{project.shared.preset}/index.md"),
        metrics=update(f"reports/{project.shared.preset}/metrics.json"),
    log:
        f"{LOGS}/build_report.log",
    resources:
        **needs(memory_gb=8),
    params:
        settings={
            "preset": project.shared.preset,
            "caveat": project.shared.caveat,
            "shared": {"seed": SEED, "statistics": as_recorded(project.shared.statistics)},
            "outside": project.outside_inputs(),
            "show_restricted": project.shared.show_restricted,
            "studies": [
                {"name": study, "section": section, "settings": as_recorded(project.settings[study])}
                | {"warnings": project.warnings()[study]}
                for study, section in sections.items()
            ],
        },
    shell:
        RUN
