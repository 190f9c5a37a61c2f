# Settings are in params.yaml. docs/architecture.md explains tickets and receipts.


include: "workflow/rules/common.smk"


for study in project.shared.studies:

    include: f"workflow/rules/{study}.smk"


include: "workflow/rules/report.smk"


rule all:
    default_target: True
    input:
        project.page,


onstart:
    session.outcome = "started"


onsuccess:
    session.outcome = "succeeded"
