"""Recognises the over-inference study's settings from before the marker, and says how to upgrade them."""

from typing import Any

from assay.pipeline.settings import SettingError

HOW_TO_UPGRADE = (
    "A trained marker has replaced the extractor `rules` and the entailment judges. Under overinference, in the "
    "presets too, delete `thresholds`, and put `marker` for `rules` and for each DeBERTa. Under models, add "
    "`marker: {provider: local, model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli, "
    "revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb, dtype: fastest}`. Your answers stay in the call cache."
)


def refuse_rules_and_thresholds(values: Any) -> None:
    if not isinstance(values, dict):
        return
    if values.get("extractor") == "rules":
        raise SettingError(("extractor",), f'is "rules", which is gone. {HOW_TO_UPGRADE}')
    if isinstance(other := values.get("other_extractor"), dict) and other.get("name") == "rules":
        raise SettingError(("other_extractor", "name"), f'is "rules", which is gone. {HOW_TO_UPGRADE}')
    if "thresholds" in values:
        raise SettingError(("thresholds",), f"is gone. {HOW_TO_UPGRADE}")
