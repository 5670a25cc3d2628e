// Embind registers these types in every program, and no flag turns that off. Only numbers and
// booleans cross here, so empty stand-ins leave their converters, and malloc, out of the module.
for (const type of ["std_string", "std_wstring", "emval", "memory_view"]) {
  addToLibrary({
    [`_embind_register_${type}`]: () => {},
    [`_embind_register_${type}__deps`]: [],
  });
}

// It names a C++ type for an error that only an unregistered type can cause.
addToLibrary({ $getTypeName: (type) => type, $getTypeName__deps: [] });
