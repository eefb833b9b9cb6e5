// A module of its own, which unpacks the game's. LZMA is a seventh smaller than the gzip that a
// browser can unpack by itself.
//
// What LZMA packs is the length of each stream of unpacker_streams.hpp, in 32 bits, and then the
// streams.
#include <array>
#include <lzma/LzmaDec.c>
#include <utility>

#include "unpacker_streams.hpp"

namespace {

using rockfall::web::ModuleWalker;
using rockfall::web::Stream;
using rockfall::web::stream_count;

constexpr SizeT table_bytes = stream_count * sizeof(UInt32);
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

// Returns whether the .lzma file at `from` held exactly `length` bytes.
bool decode(Byte* to, SizeT length, const Byte* from, SizeT packed_length) {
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

}  // namespace

[[clang::export_name("reserve")]] void* reserve(SizeT bytes) {
  return allocate(nullptr, bytes);
}

// Returns whether the .lzma file at `from` held a module of exactly `length` bytes.
[[clang::export_name("unpack")]] bool unpack(Byte* to, SizeT length, const Byte* from,
                                             SizeT packed_length) {
  void* const decoded = reserve(table_bytes + length);
  if (!decode(static_cast<Byte*>(decoded), table_bytes + length, from, packed_length)) {
    return false;
  }
  std::array<const Byte*, stream_count> next{};
  const Byte* start = static_cast<const Byte*>(decoded) + table_bytes;
  for (SizeT stream = 0; stream < stream_count; ++stream) {
    next[stream] = start;
    start += static_cast<const UInt32*>(decoded)[stream];
  }
  ModuleWalker(length, [&next, to](SizeT place, Stream stream) {
    return to[place] = *next[static_cast<SizeT>(stream)]++;
  }).walk();
  return true;
}

// For the bundler: replaces each byte of the module with the number of its stream, and returns how
// many streams there are.
[[clang::export_name("label")]] SizeT label(Byte* module, SizeT length) {
  ModuleWalker(length, [module](SizeT place, Stream stream) {
    return std::exchange(module[place], static_cast<Byte>(stream));
  }).walk();
  return stream_count;
}
