// A module of its own, which unpacks the game's. LZMA is a seventh smaller than the gzip that a
// browser can unpack by itself.
#include <lzma/LzmaDec.c>

namespace {

// A .lzma file starts with the coder's settings and a length, which xz leaves blank.
constexpr SizeT header_bytes = LZMA_PROPS_SIZE + 8;
// A browser optimises a function only between calls, so the decoder is called for each piece.
constexpr SizeT piece_bytes = 8192;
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
  CLzmaDec decoder{};
  if (LzmaDec_AllocateProbs(&decoder, from, LZMA_PROPS_SIZE, &allocator) != SZ_OK) {
    return false;
  }
  decoder.dic = to;
  decoder.dicBufSize = length;
  LzmaDec_Init(&decoder);
  ELzmaStatus status = LZMA_STATUS_NOT_FINISHED;
  for (SizeT at = header_bytes; status == LZMA_STATUS_NOT_FINISHED;) {
    const bool is_last = length - decoder.dicPos <= piece_bytes;
    SizeT read = packed_length - at;
    if (LzmaDec_DecodeToDic(&decoder, is_last ? length : decoder.dicPos + piece_bytes, from + at,
                            &read, is_last ? LZMA_FINISH_END : LZMA_FINISH_ANY, &status) != SZ_OK) {
      return false;
    }
    at += read;
  }
  return status == LZMA_STATUS_FINISHED_WITH_MARK && decoder.dicPos == length;
}
