"""The library's structs as NumPy sees them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._library import ffi

_PLAIN = {"double": "f8", "float": "f4", "int": "i4", "unsigned int": "u4", "_Bool": "?"}
_PLAIN |= {"ss_vec": "(2,)f8", "ss_wheels": "(2,)f8", "ss_pose": "(3,)f8"}


def dtype_of(c_type: Any) -> np.dtype[Any]:
    if plain := _PLAIN.get(c_type.cname.removeprefix("struct ")):
        return np.dtype(plain)
    if c_type.kind == "enum":
        return np.dtype("i4")
    if c_type.kind == "array":
        return np.dtype((dtype_of(c_type.item), (c_type.length,)))
    names, fields = zip(*c_type.fields, strict=True)
    formats = [dtype_of(field.type) for field in fields]
    return np.dtype({"names": names, "formats": formats, "offsets": [field.offset for field in fields], "itemsize": ffi.sizeof(c_type)})


WORLD = dtype_of(ffi.typeof("ss_world"))
"""The fields of World, as in `worlds["ball"]["position"]` or `worlds["robots"]["heading"]`."""


def pointer(c_type: str, array: NDArray[Any]) -> Any:
    """The array must outlive the use of the pointer."""
    return ffi.cast(f"{c_type} *", array.ctypes.data)
