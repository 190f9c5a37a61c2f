# The whole DAG. docs/architecture.md explains tickets and receipts.


include: "common.smk"


for study_rules in project.rule_files():

    include: study_rules


include: "report.smk"


onstart:
    session.outcome = "started"


onsuccess:
    session.outcome = "succeeded"
