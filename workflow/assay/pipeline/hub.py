"""Downloads from the Hugging Face Hub."""

import os
from pathlib import Path

from assay.pipeline.errors import AssayError, explain


def download(repository: str, kind: str, revision: str | None, patterns: list[str]) -> Path:
    """The folder that holds the matching files. Its name is the commit that the revision resolved to."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import constants, errors, snapshot_download, utils

    utils.disable_progress_bars()
    subject = f'the {kind} "{repository}"' + (f" at {revision}" if revision else "")
    try:
        return Path(snapshot_download(repository, repo_type=kind, revision=revision, allow_patterns=patterns))
    except errors.RevisionNotFoundError:
        raise AssayError(f"The Hub has no such revision: {subject}. Check `revision` in the settings.") from None
    except errors.GatedRepoError:
        raise AssayError(f"The Hub restricts {subject}. Accept its terms there, and set HF_TOKEN.") from None
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        raise AssayError(
            f"The Hub does not have {subject}. Check the name, or set HF_TOKEN if it is private."
        ) from None
    except Exception as error:
        if message := explain(error, constants.HF_HUB_CACHE):
            raise AssayError(message) from None
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise AssayError(
            f"Cannot fetch {subject} from {constants.ENDPOINT} ({cause}). "
            "Check the network, run `assay fetch` where there is one, or give a local folder in the settings. Nothing "
            "else was used in its place."
        ) from None
