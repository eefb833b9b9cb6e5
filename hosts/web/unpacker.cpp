// A module of its own, which unpacks the game's. LZMA is a seventh smaller than the gzip that a
// browser can unpack by itself.
#include <lzma/LzmaDec.c>

namespace {

// A .lzma file starts with the coder's settings and a length, which xz leaves blank.
constexpr SizeT header_bytes = LZMA_PROPS_SIZE + 8;
constexpr SizeT wasm_page_bytes = 65536;

// Nothing is freed, since the module is thrown away, and malloc would double its size.
void* allocate(void* /*allocator*/, SizeT bytes) {
  const SizeT first_page = __builtin_wasm_memory_grow(0, (bytes / wasm_page_bytes) + 1);
  return reinterpret_cast<void*>(first_page * wasm_page_bytes);
}

}  // namespace

[[clang::export_name("reserve")]] void* reserve(SizeT bytes) {
  return allocate(nullptr, bytes);
}

// Returns whether the .lzma file at `from` held exactly `length` bytes.
[[clang::export_name("unpack")]] bool unpack(Byte* to, SizeT length, const Byte* from,
                                             SizeT packed_length) {
  if (packed_length < header_bytes) {
    return false;
  }
  ISzAlloc allocator{allocate, [](void* /*allocator*/, void* /*block*/) {}};
  SizeT written = length;
  SizeT read = packed_length - header_bytes;
  ELzmaStatus status{};
  const SRes result = LzmaDecode(to, &written, from + header_bytes, &read, from, LZMA_PROPS_SIZE,
                                 LZMA_FINISH_END, &status, &allocator);
  return result == SZ_OK && status == LZMA_STATUS_FINISHED_WITH_MARK && written == length;
}
