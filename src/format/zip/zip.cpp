#include "format/zip/zip.hpp"

#include <algorithm>

#include "cave/limits.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

// Only stb's decoder for the deflate method is wanted, and none of its image formats.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_ZLIB
#define STBI_SUPPORT_ZLIB
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#include <stb/stb_image.h>

namespace rockfall::format {
namespace {

// A little-endian number in one of a zip's records.
struct Field {
  std::size_t offset;
  std::size_t bytes;
};

namespace end_record {
constexpr std::string_view mark = "PK\5\6";
constexpr Field disk{4, 2};
constexpr Field entries{10, 2};
constexpr Field directory_offset{16, 4};
}  // namespace end_record

namespace directory_record {
constexpr std::string_view mark = "PK\1\2";
constexpr Field flags{8, 2};
constexpr Field method{10, 2};
constexpr Field checksum{16, 4};
constexpr Field packed_bytes{20, 4};
constexpr Field bytes{24, 4};
constexpr Field name_bytes{28, 2};
constexpr Field extra_bytes{30, 2};
constexpr Field comment_bytes{32, 2};
constexpr Field offset{42, 4};
constexpr std::size_t size = 46;
}  // namespace directory_record

namespace file_record {
constexpr std::string_view mark = "PK\3\4";
constexpr Field name_bytes{26, 2};
constexpr Field extra_bytes{28, 2};
constexpr std::size_t size = 30;
}  // namespace file_record

// The Zip64 form puts this in place of a size or an offset.
constexpr std::uint32_t in_zip64 = 0xFFFF'FFFF;
constexpr std::uint32_t encrypted_flag = 1;
constexpr std::uint32_t stored_method = 0;
constexpr std::uint32_t deflate_method = 8;

std::string_view from(std::string_view bytes, std::size_t offset) {
  return bytes.substr(std::min(offset, bytes.size()));
}

std::uint32_t number_in(std::string_view record, Field field) {
  std::uint32_t number = 0;
  unsigned shift = 0;
  for (const char byte : from(record, field.offset).substr(0, field.bytes)) {
    number |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
    shift += 8;
  }
  return number;
}

std::uint32_t crc_of(std::string_view bytes) {
  constexpr std::uint32_t polynomial = 0xEDB8'8320;
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<std::uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) {
      crc = (crc >> 1U) ^ ((crc & 1U) * polynomial);
    }
  }
  return ~crc;
}

Error past_limit(std::string_view what, std::size_t limit) {
  return {std::string(what) + " than the limit of " +
          with_commas(static_cast<std::int64_t>(limit))};
}

// Removes the directory's first record.
ZipEntry take_entry(std::string_view& directory) {
  namespace record = directory_record;
  const auto number = [start = directory](Field field) { return number_in(start, field); };
  std::string name = as_utf8(from(directory, record::size).substr(0, number(record::name_bytes)));
  std::ranges::replace(name, '\\', '/');
  directory = from(directory, record::size + number(record::name_bytes) +
                                  number(record::extra_bytes) + number(record::comment_bytes));
  return {std::move(name),          number(record::flags),        number(record::method),
          number(record::checksum), number(record::packed_bytes), number(record::bytes),
          number(record::offset)};
}

// `packed` runs on to the end of the zip. False unless it fills `bytes` exactly.
bool inflate_into(std::string& bytes, std::string_view packed, std::size_t packed_bytes) {
  constexpr std::size_t read_ahead = 4;  // The decoder fails if it cannot look this far on.
  packed = packed.substr(0, packed_bytes + read_ahead);
  const int size = static_cast<int>(bytes.size());
  return stbi_zlib_decode_noheader_buffer(bytes.data(), size, packed.data(),
                                          static_cast<int>(packed.size())) == size;
}

}  // namespace

bool is_zip(std::string_view bytes) {
  return bytes.starts_with(file_record::mark) || bytes.starts_with(end_record::mark);
}

Result<std::vector<ZipEntry>> list_zip(std::string_view zip) {
  const Error damaged{"the zip is damaged or cut short"};
  const Error unusual{"it is a split or Zip64 archive; unpack it, and open its folder"};
  const std::string_view end = from(zip, zip.rfind(end_record::mark));
  const std::uint32_t count = number_in(end, end_record::entries);
  const std::uint32_t start = number_in(end, end_record::directory_offset);
  if (end.size() < end_record::directory_offset.offset + end_record::directory_offset.bytes) {
    return damaged;
  }
  if (count > limits::zip_entries) {
    return past_limit("the zip has more entries", limits::zip_entries);
  }
  if (start == in_zip64 || number_in(end, end_record::disk) != 0) {
    return unusual;
  }
  std::vector<ZipEntry> entries;
  std::uint64_t unpacked = 0;
  std::uint64_t packed = 0;
  std::string_view directory = from(zip, start);
  for (std::uint32_t at = 0; at < count; ++at) {
    if (!directory.starts_with(directory_record::mark)) {
      return damaged;
    }
    ZipEntry entry = take_entry(directory);
    if (entry.bytes == in_zip64) {
      return unusual;
    }
    unpacked += entry.bytes;
    packed += entry.packed_bytes;
    if (!entry.name.ends_with('/')) {
      entries.push_back(std::move(entry));
    }
  }
  if (unpacked > limits::unpacked_zip_bytes) {
    return past_limit("the zip unpacks to more bytes", limits::unpacked_zip_bytes);
  }
  // Entries that share their bytes could make a small zip slow to read.
  return packed <= zip.size() ? Result(std::move(entries)) : damaged;
}

Result<std::string> unzip(std::string_view zip, const ZipEntry& entry) {
  if (entry.bytes > limits::file_bytes) {
    return past_limit("it has more bytes", limits::file_bytes);
  }
  if ((entry.flags & encrypted_flag) != 0) {
    return Error{"it needs a password; unpack the zip, and open its folder"};
  }
  if (entry.method != stored_method && entry.method != deflate_method) {
    return Error{"it is not packed by the usual method; unpack the zip, and open its folder"};
  }
  const std::string_view record = from(zip, entry.offset);
  const std::string_view packed =
      from(record, file_record::size + number_in(record, file_record::name_bytes) +
                       number_in(record, file_record::extra_bytes));
  std::string bytes = entry.method == stored_method ? std::string(packed.substr(0, entry.bytes))
                                                    : std::string(entry.bytes, '\0');
  const bool whole = entry.method == stored_method
                         ? bytes.size() == entry.bytes
                         : inflate_into(bytes, packed, entry.packed_bytes);
  if (!record.starts_with(file_record::mark) || !whole || crc_of(bytes) != entry.checksum) {
    return Error{"its part of the zip is damaged"};
  }
  return bytes;
}

}  // namespace rockfall::format
