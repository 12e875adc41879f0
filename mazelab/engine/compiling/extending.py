"""The ways in which the stand-ins extend numba."""

# mypy: disable-error-code="no-untyped-def, attr-defined"

import inspect

from numba.core import cgutils, types
from numba.extending import intrinsic, overload_method, register_jitable

VARIABLES = 6  # in a frontier's state
INLINE = {"forceinline": True}
inline = register_jitable(**INLINE)


def method_of(owner):
    """Make the function a method of this named tuple, in compiled code."""

    def register(function):
        def choose(self, *_):
            return function if self.instance_class is owner else None

        choose.__signature__ = inspect.signature(function)
        overload_method(types.BaseNamedTuple, function.__name__, jit_options=INLINE)(choose)
        return inline(function)

    return register


@intrinsic
def borrowed(_, kind):
    """The same tuple of arrays, with no owners. The caller must hold them while it is in use.

    numba counts references to an array's owner atomically, which would double a search's time.
    """

    def disown(context, builder, _, arguments):
        fields = [builder.extract_value(arguments[0], i) for i in range(len(kind))]
        for i, field_type in enumerate(kind):
            if isinstance(field_type, types.Array):
                array = context.make_array(field_type)(context, builder, fields[i])
                array.meminfo = array.meminfo.type(None)
                fields[i] = array._getvalue()
        return context.make_tuple(builder, kind, fields)

    return kind(kind), disown


@intrinsic
def variables(_):
    """Some integers on the caller's stack, which the compiler can keep in registers."""

    def allocate(context, builder, *_):
        return cgutils.alloca_once(builder, context.get_value_type(types.int64), size=VARIABLES)

    return types.CPointer(types.int64)(), allocate
