submodule (absent) body ! error: the parent of this submodule
end submodule
