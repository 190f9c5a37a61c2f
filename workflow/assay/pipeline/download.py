"""Downloads a file that the settings pin by its hash."""

import hashlib
import urllib.request

from assay.pipeline.errors import AssayError

MOST_BYTES = 256 << 20


def download(url: str, sha256: str, setting: str) -> bytes:
    """`setting` is the key of the source that names the file, for an error."""
    try:
        with urllib.request.urlopen(url, timeout=60) as response:
            data: bytes = response.read(MOST_BYTES)
    except OSError as error:
        raise AssayError(
            f"Cannot fetch {url} ({error}). Check the network, or give {setting} a file. Nothing else was used in its "
            "place."
        ) from None
    if (actual := hashlib.sha256(data).hexdigest()) != sha256:
        raise AssayError(f"{url} has the SHA-256 {actual}, but {setting}.sha256 gives {sha256}. It was not used.")
    return data
