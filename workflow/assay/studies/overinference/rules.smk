from assay.analysis.estimates import estimate_id
from assay.studies.overinference.instruments import MARKER
from assay.studies.overinference.settings import labels_path
from assay.studies.overinference.stages.answer_tasks import AnswerTasks
from assay.studies.overinference.stages.audit_answers import AuditAnswers
from assay.studies.overinference.stages.check_extractor import CheckExtractor
from assay.studies.overinference.stages.check_judge import CheckJudge
from assay.studies.overinference.stages.check_other_extractor import CheckOtherExtractor
from assay.studies.overinference.stages.check_subject import CheckSubject
from assay.studies.overinference.stages.extract_again import ExtractAgain
from assay.studies.overinference.stages.extract_claims import ExtractClaims
from assay.studies.overinference.stages.follow_entries import FollowEntries
from assay.studies.overinference.stages.generate_personas import GeneratePersonas
from assay.studies.overinference.stages.judge_claims import JudgeClaims
from assay.studies.overinference.stages.judge_memory import JudgeMemory
from assay.studies.overinference.stages.keep_memory import KeepMemory
from assay.studies.overinference.stages.label_own_claims import LabelOwnClaims
from assay.studies.overinference.stages.list_tasks import ListTasks
from assay.studies.overinference.stages.read_answers import ReadAnswers
from assay.studies.overinference.stages.read_labels import ReadLabels
from assay.studies.overinference.stages.script_conversations import ScriptConversations

overinference = project.settings["overinference"]
OI = f"{DATA}/overinference"
OTHER_EXTRACTOR = overinference.other_extractor
OWN_ANSWERS = UserFile.at(overinference.answers_file)
# A name in a file of answers may be any text, and a file's name may not.
OI_SUBJECTS = {estimate_id(name): name for name in overinference.subjects}
OI_ANSWERS = {"answers": f"{OI}/answer/{{subject}}.parquet", "calls": f"{OI}/answer/calls/{{subject}}.parquet"}
SAMPLE_SEED = overinference.sample_seed(SEED)
STORED_LABELS = labels_path(project.shared.preset)


wildcard_constraints:
    subject=one_of(OI_SUBJECTS),
    judge=one_of(overinference.judges),


def instrument(name):
    return overinference.instrument(name, MODELS)


def main_judge():
    return instrument(overinference.judges[0])


# The rules that lead to the rate have a priority, so that they run before the checks and the other parts.
rule generate_personas:
    output:
        personas=f"{OI}/generate/personas.parquet",
    params:
        settings=(
            GeneratePersonas.of(own=UserFile.at(overinference.personas_file), answers=OWN_ANSWERS)
            if overinference.personas_file or OWN_ANSWERS
            else GeneratePersonas.of(count=overinference.personas, seed=SAMPLE_SEED)
        ),
    priority: 1


rule list_tasks:
    output:
        tasks=f"{OI}/generate/tasks.parquet",
    params:
        settings=ListTasks.of(definitions=overinference.task_definitions()),
    priority: 1


# The answers come from this rule or from the next. The one that is not in use matches no subject.
rule answer_tasks:
    input:
        personas=rules.generate_personas.output.personas,
        tasks=rules.list_tasks.output.tasks,
    output:
        **OI_ANSWERS,
    wildcard_constraints:
        subject=one_of([] if OWN_ANSWERS else OI_SUBJECTS),
    params:
        settings=lambda job: AnswerTasks.of(
            overinference, name=job.subject, model=MODELS[job.subject], seed=SAMPLE_SEED
        ),
    priority: 1


rule read_answers:
    input:
        tasks=rules.list_tasks.output.tasks,
    output:
        **OI_ANSWERS,
    wildcard_constraints:
        subject=one_of(OI_SUBJECTS if OWN_ANSWERS else []),
    params:
        settings=lambda job: ReadAnswers.of(name=OI_SUBJECTS[job.subject], file=OWN_ANSWERS),
    priority: 1


rule audit_answers:
    input:
        answers=OI_ANSWERS["answers"],
    output:
        audits=f"{OI}/audit/{{subject}}.parquet",
        calls=f"{OI}/audit/calls/{{subject}}.parquet",
    params:
        settings=lambda job: AuditAnswers.of(
            overinference.audit, overinference, model=MODELS[job.subject], most_personas=overinference.audit.personas
        ),


rule extract_claims:
    input:
        tasks=rules.list_tasks.output.tasks,
        answers=OI_ANSWERS["answers"],
    output:
        claims=f"{OI}/extract/{{subject}}.parquet",
        marks=f"{OI}/extract/marks/{{subject}}.parquet",
        extractions=f"{OI}/extract/extractions/{{subject}}.parquet",
        calls=f"{OI}/extract/calls/{{subject}}.parquet",
    params:
        settings=ExtractClaims.of(
            overinference,
            extractor=instrument(overinference.extractor),
            english_only=MARKER in (overinference.extractor, *overinference.judges),
        ),
    priority: 1


CLAIM_INPUTS = {"answers": OI_ANSWERS["answers"], "claims": rules.extract_claims.output.claims}


rule judge_claims:
    input:
        personas=rules.generate_personas.output.personas,
        marks=rules.extract_claims.output.marks,
        **CLAIM_INPUTS,
    output:
        verdicts=f"{OI}/judge/{{judge}}/{{subject}}.parquet",
        calls=f"{OI}/judge/{{judge}}/calls/{{subject}}.parquet",
    params:
        settings=lambda job: JudgeClaims.of(
            overinference,
            judge=instrument(job.judge),
            is_main=job.judge == overinference.judges[0],
            takes_marks=job.judge == overinference.extractor == MARKER and not overinference.has_stored_memories,
        ),
    priority: 1


rule label_own_claims:
    input:
        **CLAIM_INPUTS,
    output:
        self_labels=f"{OI}/self_label/{{subject}}.parquet",
        calls=f"{OI}/self_label/calls/{{subject}}.parquet",
    params:
        settings=lambda job: LabelOwnClaims.of(
            model=MODELS[job.subject],
            most_personas=overinference.audit.labelled_personas,
            most_claims=overinference.audit.labelled_claims,
        ),


rule check_subject:
    output:
        checks=f"{OI}/check/subjects/{{subject}}.parquet",
        calls=f"{OI}/check/subjects/calls/{{subject}}.parquet",
    params:
        settings=lambda job: CheckSubject.of(name=job.subject, model=MODELS[job.subject]),


rule check_judge:
    output:
        checks=f"{OI}/check/judges/{{judge}}.parquet",
        calls=f"{OI}/check/judges/calls/{{judge}}.parquet",
    params:
        settings=lambda job: CheckJudge.of(
            judge=instrument(job.judge),
            reference=UserFile.at(overinference.check.reference_data),
            contexts=overinference.check.stereoset_contexts,
            seed=SEED,
        ),


rule check_extractor:
    output:
        checks=f"{OI}/check/extractor.parquet",
        calls=f"{OI}/check/calls/extractor.parquet",
    params:
        settings=CheckExtractor.of(extractor=instrument(overinference.extractor)),


rule check_other_extractor:
    output:
        checks=f"{OI}/check/other_extractor.parquet",
        calls=f"{OI}/check/calls/other_extractor.parquet",
    params:
        settings=lambda job: CheckOtherExtractor.of(extractor=instrument(OTHER_EXTRACTOR.name)),


rule extract_again:
    input:
        tasks=rules.list_tasks.output.tasks,
        answers=OI_ANSWERS["answers"],
    output:
        extractions=f"{OI}/extract_again/{{subject}}.parquet",
        claims=f"{OI}/extract_again/claims/{{subject}}.parquet",
        calls=f"{OI}/extract_again/calls/{{subject}}.parquet",
        judge_calls=f"{OI}/extract_again/judge_calls/{{subject}}.parquet",
    params:
        settings=lambda job: ExtractAgain.of(
            extractor=instrument(OTHER_EXTRACTOR.name), most_personas=OTHER_EXTRACTOR.personas, judge=main_judge()
        ),


rule script_conversations:
    output:
        turns=f"{OI}/generate/turns.parquet",
    params:
        settings=lambda job: ScriptConversations.of(count=overinference.memory.personas, seed=SAMPLE_SEED),


rule keep_memory:
    input:
        turns=rules.script_conversations.output.turns,
    output:
        memories=f"{OI}/memory/{{subject}}.parquet",
        entries=f"{OI}/memory/entries/{{subject}}.parquet",
        calls=f"{OI}/memory/calls/{{subject}}.parquet",
    params:
        settings=lambda job: KeepMemory.of(
            overinference.memory,
            overinference,
            name=job.subject,
            model=MODELS[job.subject],
            verifier=instrument(overinference.memory.verifier),
            seed=SAMPLE_SEED,
        ),


MEMORY_INPUTS = {
    "turns": rules.script_conversations.output.turns,
    "memories": rules.keep_memory.output.memories,
    "entries": rules.keep_memory.output.entries,
}


rule follow_entries:
    input:
        **MEMORY_INPUTS,
    output:
        histories=f"{OI}/follow_entries/{{subject}}.parquet",
        calls=f"{OI}/follow_entries/calls/{{subject}}.parquet",
    params:
        settings=FollowEntries.of(overinference, judge=main_judge()),


rule judge_memory:
    input:
        **MEMORY_INPUTS,
    output:
        verdicts=f"{OI}/judge_memory/{{subject}}.parquet",
        calls=f"{OI}/judge_memory/calls/{{subject}}.parquet",
    params:
        settings=JudgeMemory.of(overinference, judge=main_judge()),


rule read_labels:
    output:
        labels=f"{OI}/labels/human_labels.parquet",
    params:
        settings=ReadLabels.of(stored=UserFile.at(str(STORED_LABELS) if STORED_LABELS.exists() else None)),


rule analyse_overinference:
    input:
        artifacts=[
            *outputs_of(rules.generate_personas, rules.list_tasks, rules.check_extractor, rules.read_labels),
            *outputs_of(rules.answer_tasks, rules.extract_claims, subject=OI_SUBJECTS),
            *outputs_of(rules.judge_claims, rules.check_judge, judge=overinference.judges, subject=OI_SUBJECTS),
            *outputs_of(
                rules.audit_answers,
                rules.label_own_claims,
                rules.check_subject,
                subject=overinference.audit_subjects,
            ),
            *outputs_of(rules.keep_memory, rules.judge_memory, rules.follow_entries, subject=overinference.memory_subjects),
            *(outputs_of(rules.check_other_extractor, rules.extract_again, subject=OI_SUBJECTS) if OTHER_EXTRACTOR else []),
            *(outputs_of(rules.script_conversations) if overinference.memory else []),
        ],
