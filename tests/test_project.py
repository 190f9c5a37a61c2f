"""Settings are checked before any job starts, and an error says where, what, and what to do."""

import re
import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest
from packaging.requirements import Requirement

import assay
from assay.cli.init import init
from assay.pipeline.errors import AssayError
from assay.pipeline.settings import as_recorded
from assay.project import load_project
from tests.checkout import REPOSITORY, STUDIES, Checkout, the_one_error

PACKAGE = REPOSITORY / "workflow/assay"
PARAMS = (REPOSITORY / "params.yaml").read_text()


def load(text="", **overrides):
    Path("params.yaml").write_text(PARAMS)
    Path("own.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_project([Path("own.yaml")], overrides)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sed: 1", 'line 1: sed is not a setting. Did you mean "seed"?'),
        ("personas: 3", "line 1: personas is not a setting. Put it under overinference."),
        ("\noverinference:\n  persons: 3", 'line 3: overinference.persons is not a setting. Did you mean "personas"?'),
        ("models:\n  minilm: {dtyp: float32}", 'line 2: models.minilm.dtyp is not a setting. Did you mean "dtype"?'),
        (
            "models:\n  x: {provider: opnai}",
            'line 2: models.x has the unknown provider "opnai". Did you mean "openai"?',
        ),
        ("models:\n  x: {provider: openai}", "line 2: models.x.model is missing."),
        ("collapse: {stories: {kind: download}}", "line 1: collapse.stories.emotions is missing."),
        (
            "overinference: {personas: many}",
            "line 1: overinference.personas is 'many', but it should be a valid integer.",
        ),
        (
            "overinference: {personas: true}",
            "line 1: overinference.personas is True, but it should be a valid integer.",
        ),
        ("overinference: {personas: 0}", "line 1: overinference.personas is 0, but it should be greater than 0."),
        ("overinference: 3", "line 1: overinference is 3, but should hold `key: value` entries."),
        (
            "overinference:\n  subjects:\n    - smollm2-360m\n    - smolm2-135m",
            'line 4: overinference.subjects names "smolm2-135m", which is not under models. Did you mean '
            '"smollm2-135m"?',
        ),
        ("overinference: {subjects: [minilm, minilm]}", 'line 1: overinference.subjects lists "minilm" twice.'),
        (
            "overinference: {tasks: [gifts]}",
            'line 1: overinference.tasks names "gifts", which is not a task. Did you mean "gift"?',
        ),
        ("preset: smok", 'line 1: preset is "smok", which is not under presets. Did you mean "smoke"?'),
        (
            "studies: [preferences]",
            'line 1: studies names "preferences", which is not a study. Did you mean "preference"?',
        ),
        ("presets:\n  quick:\n    seed: x", "line 3: seed is 'x', but it should be a valid integer."),
        (
            "preference: {methods: [pall]}",
            'line 1: preference.methods names "pall", which is not a method. Did you mean "pal"?',
        ),
        ("preference: {penalties: [1]}", "line 1: preference.penalties must be as many as preference.training.trials"),
        (
            "statistics: {resamples: 1000000000000}",
            "line 1: statistics.resamples is 1000000000000, but it should be less",
        ),
        (
            "overinference: {personas: 1000000000}",
            "line 1: overinference.personas is 1000000000, but it should be less",
        ),
        (
            "seed:\xa01\npreset: cpu",
            "line 2: not valid YAML: mapping values are not allowed here. This line or the one",
        ),
        ("seed: 1\nseed: 2", "line 2: not valid YAML: found duplicate key"),
        (
            "preference:\n  sources:\n    a: {kind: folder, label: A, path: gone}",
            'line 3: preference.sources.a.path is "gone", which',
        ),
    ],
)
def test_a_bad_setting_is_named_with_its_line(text, message):
    with pytest.raises(AssayError) as error:
        load(text)
    assert str(error.value).startswith(f"own.yaml, {message}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# " + "x" * 300_000, "293 KiB is over the limit of 256 KiB"),
        ("a0: &a0 [1]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)), "100,000 values"),
        ("seed: " + "[" * 60 + "]" * 60, "50 levels"),
        ("seed: " + "[" * 600 + "]" * 600, "nested too deeply"),
    ],
    ids=["size", "aliases", "depth", "recursion"],
)
def test_settings_past_a_limit_are_refused(text, message):
    with pytest.raises(AssayError, match=f"^own.yaml: .*{message}"):
        load(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "{methods: [epipersona-lora], lora: {model: api}}",
            'lora.model needs a model that can be trained, and "api" cannot',
        ),
        ("{embedder: api}", 'embedder needs a model that can embed text, and "api" cannot'),
        ("{embedder: apy}", 'embedder names "apy", which is not under models. Did you mean "api"?'),
    ],
)
@pytest.mark.slow
def test_a_model_that_cannot_fill_its_role_is_named_with_its_line_before_any_job(text, message):
    init(Path())
    Path("own.yaml").write_text(f"models:\n  api: {{provider: anthropic, model: m}}\npreference: {text}")
    printed = Checkout(Path.cwd()).call("assay", "run", "--study", "preference", "--configfile", "own.yaml", fails=True)
    assert the_one_error(printed).startswith(f"own.yaml, line 3: preference.{message}") and not Path("data").exists()


def test_a_key_that_was_edited_where_the_preset_overrides_it_gets_a_warning():
    assert load(preset="cpu").overridden == []
    Path("params.yaml").write_text(PARAMS.replace("  personas: 6\n", "  personas: 9\n"))
    assert load_project().overridden == []
    [warning] = load_project(overrides={"preset": "cpu"}).overridden
    assert re.fullmatch(
        r"params.yaml, line \d+: overinference.personas has no .* presets.cpu.overinference.personas.", warning
    )


@pytest.mark.parametrize("study", STUDIES)
def test_the_four_studies_have_one_layout_and_rules_that_state_nothing_shared(study):
    folder = PACKAGE / "studies" / study
    parts = ("study.py", "settings.py", "claims.py", "rules.smk", "measures/sql", "section", "prompts")
    assert all((folder / part).exists() for part in parts)
    rules = (folder / "rules.smk").read_text()
    stages = {path.stem for path in (folder / "stages").glob("[!_]*.py")}
    assert set(re.findall(r"(?m)^rule (\w+)", rules)) == stages | {f"analyse_{study}"}
    assert set(re.findall(r"(?m)^    (\w+):$", rules)) <= {"input", "output", "params", "wildcard_constraints"}


@pytest.mark.parametrize("preset", ["quick", "cpu", "paper"])
def test_every_claim_of_the_four_studies_has_checks(preset):
    project = load(preset=preset)
    assert all(
        claim.checks for name, study in project.studies.items() for claim in study.claims_for(project.settings[name])
    )


def test_a_study_with_no_settings_is_blamed_on_params_yaml():
    Path("params.yaml").write_text("studies: [reversal]")
    with pytest.raises(AssayError, match=r"^params\.yaml: reversal\.relations is missing"):
        load_project()


def test_init_overwrites_nothing():
    Path("params.yaml").write_text("mine")
    with pytest.raises(AssayError, match=r"params\.yaml: there already"):
        init(Path())
    assert [path.name for path in Path().iterdir()] == ["params.yaml"]


def test_a_study_that_is_not_whole_is_told_what_it_lacks(tmp_path):
    checkout = Checkout.of_the_toy_study(tmp_path / "project")

    def error():
        return the_one_error(checkout.call("snakemake", "--cores", "1", fails=True))

    checkout.edit("studies/toy/rules.smk", "analyse_toy:", "analyze_toy:")
    assert "rules.smk: there is no rule analyse_toy" in error()
    checkout.edit("studies/toy/study.py", "items: int", "items: integer")
    assert error().startswith("studies/toy/study.py, line 5: NameError")
    (checkout / "studies/toy/study.py").unlink()
    assert error().startswith("studies/toy/study.py: missing")


def test_the_four_studies_import_from_assay_what_users_do():
    sources = [path for path in (PACKAGE / "studies").rglob("*") if path.suffix in (".py", ".smk")]
    imports = re.findall(r"from (assay\.\S+) import (\([^)]*|.*)", "\n".join(path.read_text() for path in sources))
    names = {(module, name) for module, names in imports for name in re.findall(r"\w+", names)}
    assert len(names) > 100 and {name for module, name in names if assay._HOMES.get(name) == module} == set()


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("assay", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300


def test_planning_a_run_imports_nothing_that_only_a_job_needs(tmp_path):
    checkout = Checkout.of_the_real_studies(tmp_path / "project")
    printed = checkout.call("snakemake", "--cores", "1", "--dry-run", PYTHONPROFILEIMPORTTIME="1")
    imported = set(re.findall(r"(?m)^import time: .*\| +(\w+)", printed))
    heavy = {"torch", "transformers", "peft", "sklearn", "scipy", "statsmodels", "matplotlib", "duckdb", "openai"}
    assert "assay" in imported and imported & heavy == set()


def test_a_key_that_is_gone_leaves_its_study_out_and_the_others_in():
    project = load("collapse: {patience_of_old: 3}")
    assert list(project.settings) == ["overinference", "preference", "reversal"] and "collapse" in project.reported
    assert re.fullmatch(
        r"own.yaml, line 1: collapse.patience_of_old is not .*CHANGELOG.*", project.outdated["collapse"]
    )


def test_nothing_below_the_studies_names_one():
    shared = [
        path
        for name in ("experiment", "authoring", "report", "analysis", "models", "stats", "readers", "pipeline")
        for path in (PACKAGE / name).rglob("*.py")
    ]
    assert len(shared) > 50
    assert [path for path in shared if re.search("|".join(STUDIES), path.read_text())] == []


def test_a_key_pasted_in_place_of_its_variable_is_not_repeated():
    with pytest.raises(AssayError) as error:
        load("models:\n  api: {provider: openai, model: m, api_key_env: gsk_secret}")
    assert "api_key_env must be the name" in str(error.value)
    assert "gsk_secret" not in str(error.value)


def test_a_users_file_overrides_the_preset_which_overrides_the_base():
    study = load("overinference: {max_tokens: 7}", preset="smoke").settings["overinference"]
    assert (study.max_tokens, study.personas, study.temperature) == (7, 3, 0.7)


def test_yaml_is_read_as_dvc_reads_it():
    project = load("seed: 010\noverinference: {temperature: 1e-4, system_prompt: no}".encode("utf-16"))
    assert (project.shared.seed, project.settings["overinference"].temperature) == (10, 1e-4)
    assert project.settings["overinference"].system_prompt == "no"


def test_an_entry_that_changes_its_provider_keeps_none_of_the_old_keys():
    assert load("models:\n  minilm: {provider: openai, model: m}").shared.models["minilm"].revision is None


def test_a_local_folder_is_recorded_by_its_content_and_not_its_path():
    Path("secret-place").mkdir()
    text = "preference:\n  sources:\n    mine: {kind: folder, label: Mine, path: secret-place}"
    first = as_recorded(load(text).settings["preference"].sources["mine"])
    Path("secret-place/new").touch()
    assert "secret-place" not in str(first)
    assert as_recorded(load(text).settings["preference"].sources["mine"]) != first


def test_snakemake_stops_on_a_bad_setting_before_any_job(tmp_path):
    checkout = Checkout.of_the_real_studies(tmp_path / "project")
    checkout.edit("params.yaml", "  personas: 6", "  persnas: 6")
    line = PARAMS[: PARAMS.index("  personas: 6")].count("\n") + 1
    assert the_one_error(checkout.call("snakemake", "--cores", "1", fails=True)).startswith(
        f"params.yaml, line {line}:"
    )
    assert not (checkout / "data").exists()


@pytest.mark.parametrize("preset", ["cpu", "paper"])
@pytest.mark.slow
def test_the_large_presets_pass_a_dry_run(tmp_path, preset):
    output = Checkout.of_the_real_studies(tmp_path / "project").call("assay", "run", "--dry-run", "--preset", preset)
    assert "train_reward.arena.epipersona-pretrained" in output
    assert all(
        f"{role} " in output for role in ("overinference.judges", "preference.judging.teacher", "preference.lora.model")
    )
    assert "collapse cannot decide" not in output


def test_the_dry_run_names_the_claims_that_one_wording_rules_out(tmp_path):
    checkout = Checkout.of_the_real_studies(tmp_path / "project")
    (checkout / "local.yaml").write_text("{studies: [collapse], collapse: {conditions: {C: {message: You may rest.}}}}")
    output = checkout.call("assay", "run", "--dry-run", "--configfile", "local.yaml")
    assert 'collapse cannot decide "A relational' in output and "three wordings" in output


def test_every_dependency_has_a_lower_bound_that_its_pin_meets():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    pins = dict(
        line.lower().replace("_", "-").split("==")
        for line in (REPOSITORY / "envs/requirements.txt").read_text().split()
    )
    for needed in map(Requirement, [*project["dependencies"], *project["optional-dependencies"]["local"]]):
        assert pins[needed.name] in needed.specifier and "0" not in needed.specifier, needed
