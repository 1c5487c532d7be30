"""What `forms` needs of the processor, and Numba has no name for."""

from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from ..fetching import SIDE

AHEAD = 4096  # bytes: far enough that a row has arrived from memory before its turn
BYTE, INT32 = ir.IntType(8), ir.IntType(32)
intrinsic: Any = extending.intrinsic  # Numba supplies the first argument; its annotations do not


@intrinsic
def is_dense(typing: Any, x: Any) -> tuple:
    """Do the vector's entries lie side by side? Where its type says so, this costs nothing."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        if x.layout == "C":
            return cgutils.true_bit
        fields = context.make_array(x)(context, builder, values[0])
        return builder.icmp_signed("==", builder.extract_value(fields.strides, 0), fields.itemsize)

    return types.boolean(x), build


@intrinsic
def as_dense(typing: Any, x: Any) -> tuple:
    """The same vector, under a type which says that it is dense."""
    return x.copy(layout="C")(x), lambda context, builder, signature, values: values[0]


@intrinsic
def fetch_line(typing: Any, X: Any, i: Any, j: Any) -> tuple:
    """Start to bring X[i, j] and its neighbours into the cache, without waiting for them."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        table, row, column = values
        _prefetch(builder, _address(context, builder, X, table, row, column, BYTE), level=2)

    return types.none(X, types.intp, types.intp), build


@intrinsic
def fetch_ahead(typing: Any, x: Any, j: Any) -> tuple:
    """The same for what lies AHEAD bytes past x[j]. Past the table's end it does nothing."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        entry = builder.gep(context.make_array(x)(context, builder, values[0]).data, [values[1]])
        later = builder.gep(builder.bitcast(entry, BYTE.as_pointer()), [INT32(AHEAD)])
        _prefetch(builder, later, level=1)

    return types.none(x, types.intp), build


@intrinsic
def copy_square(typing: Any, tile: Any, X: Any, top: Any, row: Any, left: Any) -> tuple:
    """tile[top + r, left + k] = X[row + r, left + k], for r and k below SIDE.

    X must be stored by columns, and the tile by rows: each takes a single load or store.
    """

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        target, source, top, row, left = values
        vector = ir.VectorType(context.get_data_type(X.dtype), SIDE)
        columns = [
            builder.load(_address(context, builder, X, source, row, j, vector), align=1)
            for j in (builder.add(left, left.type(k)) for k in range(SIDE))
        ]
        for r in range(SIDE):
            across = vector(None)
            for k, column in enumerate(columns):
                entry = builder.extract_element(column, INT32(r))
                across = builder.insert_element(across, entry, INT32(k))
            i = builder.add(top, top.type(r))
            place = _address(context, builder, tile, target, i, left, vector)
            builder.store(across, place, align=1)

    return types.none(tile, X, types.intp, types.intp, types.intp), build


def _address(context: Any, builder: Any, kind: Any, array: Any, i: Any, j: Any, to: Any) -> Any:
    """A pointer to array[i, j], as a pointer to the type `to`."""
    fields = context.make_array(kind)(context, builder, array)
    entry = cgutils.get_item_pointer(context, builder, kind, fields, [i, j])
    return builder.bitcast(entry, to.as_pointer())


def _prefetch(builder: Any, address: Any, level: int) -> None:
    """Ask for a line of data, to be read, in this level of the cache."""
    kind = ir.FunctionType(ir.VoidType(), [address.type, INT32, INT32, INT32])
    hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(hint, [address, INT32(0), INT32(4 - level), INT32(1)])
