# Settings are in params.yaml. The rules come with Assay, and those of your own studies are in studies/NAME/rules.smk.
from assay.pipeline.home import RULES


include: RULES / "main.smk"


rule all:
    default_target: True
    localrule: True
    input:
        project.page,
