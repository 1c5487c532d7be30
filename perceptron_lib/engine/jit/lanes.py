"""Four floats in one register, for rows too short for the loops that Numba makes by itself."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from .intrinsics import INT32, intrinsic

DOUBLE = ir.DoubleType()
FOUR = ir.VectorType(DOUBLE, 4)
FUSED = ("contract",)  # and not reordered: LLVM would turn a tree of sums into a slower chain


class Lanes(types.Type):
    """The type of four running sums."""


LANES = Lanes("lanes")
register_model(Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, FOUR))


@intrinsic(prefer_literal=True)
def products(typing: Any, w: Any, x: Any, j: Any, count: Any) -> tuple:
    """The products of w and x from entry j on, in four sums. The count is 4, 8 or 16."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        n = count.literal_value
        left = _floats(context, builder, w, values[0], values[2], n)
        right = _floats(context, builder, x, values[1], values[2], n)
        sums = builder.fmul(left, right, flags=FUSED)
        while (n := n // 2) >= 4:
            low, high = (ir.VectorType(INT32, n)([*range(k, k + n)]) for k in (0, n))
            halves = (builder.shuffle_vector(sums, sums, half) for half in (low, high))
            sums = builder.fadd(*halves, flags=FUSED)
        return sums

    return LANES(w, x, types.intp, count), build


@intrinsic
def plus(typing: Any, first: Any, second: Any) -> tuple:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.fadd(*values, flags=FUSED)

    return LANES(LANES, LANES), build


@intrinsic
def total(typing: Any, sums: Any) -> tuple:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(DOUBLE, [DOUBLE, FOUR])
        add = cgutils.get_or_insert_function(builder.module, kind, "llvm.vector.reduce.fadd.v4f64")
        return builder.call(add, [DOUBLE(-0.0), values[0]], fastmath=("reassoc",))

    return types.float64(LANES), build


@intrinsic
def add_four(typing: Any, w: Any, step: Any, x: Any, j: Any) -> tuple:
    """w ← w + step·x, on the four entries from j on."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        target, factor, source, start = values
        factors = FOUR(None)
        for k in range(4):
            factors = builder.insert_element(factors, factor, INT32(k))
        change = builder.fmul(factors, _floats(context, builder, x, source, start, 4))
        moved = builder.fadd(_floats(context, builder, w, target, start, 4), change)
        builder.store(moved, _part(context, builder, w, target, start, 4), align=1)

    return types.none(w, types.float64, x, types.intp), build


def _part(context: Any, builder: Any, kind: Any, vector: Any, j: Any, n: int) -> Any:
    """A pointer to n entries of a dense vector."""
    entry = builder.gep(context.make_array(kind)(context, builder, vector).data, [j])
    return builder.bitcast(entry, ir.VectorType(context.get_data_type(kind.dtype), n).as_pointer())


def _floats(context: Any, builder: Any, kind: Any, vector: Any, j: Any, n: int) -> Any:
    """Those entries as float64, whatever their own type."""
    entries = builder.load(_part(context, builder, kind, vector, j, n), align=1)
    if kind.dtype == types.float64:
        return entries
    if kind.dtype == types.float32:
        return builder.fpext(entries, ir.VectorType(DOUBLE, n))
    convert = builder.sitofp if kind.dtype in types.signed_domain else builder.uitofp
    return convert(entries, ir.VectorType(DOUBLE, n))
