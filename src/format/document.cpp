#include "format/document.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

constexpr int document_version = 1;
constexpr std::string_view document_key = "RockfallDocument=";
constexpr std::string_view export_key = "RockfallExport=";
constexpr std::string_view checksum_key = "Checksum=";
constexpr std::string_view entry_key = "Document=";

// Removes the first line, and returns what follows the key in it; empty if it has another key.
std::string_view take_value(std::string_view& text, std::string_view key) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line.starts_with(key) ? line.substr(key.size()) : "";
}

std::string seal_as(std::string_view key, std::string_view text) {
  std::string sealed = std::string(key) + std::to_string(document_version) + "\n";
  return sealed.append(checksum_key).append(checksum_of(text)).append("\n").append(text);
}

Result<std::string> unseal_as(std::string_view key, std::string_view text) {
  const auto found_version = read_integer(take_value(text, key));
  if (found_version > document_version) {
    return Error{"it is from a newer document_version of Rockfall"};
  }
  const std::string_view checksum = take_value(text, checksum_key);
  if (!found_version || checksum != checksum_of(text)) {
    return Error{"it is damaged (its checksum does not match)"};
  }
  return std::string(text);
}

// A byte-order mark stays, since in an export it may be a document's own.
std::string lines_as_utf8(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    if (bytes.starts_with(byte_order_mark)) {
      text += byte_order_mark;
      bytes.remove_prefix(byte_order_mark.size());
    } else {
      const std::size_t length = std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1;
      text += as_utf8(bytes.substr(0, length));
      bytes.remove_prefix(length);
    }
  }
  return text;
}

}  // namespace

bool is_document_name(std::string_view name) {
  constexpr std::size_t longest = 120;
  return !name.empty() && name.size() <= longest &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

std::string checksum_of(std::string_view text) {
  Hash hash;
  hash.add_text(text);
  return hex_of(hash.value());
}

std::string seal(std::string_view text) {
  return seal_as(document_key, as_utf8(text));
}

Result<std::string> unseal(std::string_view sealed) {
  return unseal_as(document_key, sealed);
}

bool is_from_newer_version(std::string_view text) {
  constexpr std::size_t longest_heading = 100;
  const std::string start = as_written(text.substr(0, longest_heading));
  const auto version_after = [&](std::string_view key) {
    std::string_view rest = start;
    return read_integer(take_value(rest, key)).value_or(0);
  };
  return version_after(document_key) > document_version ||
         version_after(export_key) > document_version ||
         version_after(std::string(save_key) + "=") > save_version;
}

std::string as_written(std::string_view bytes) {
  constexpr std::string_view blank = " \t\r\n";
  std::string text = is_utf16(bytes) ? from_utf16(bytes) : lines_as_utf8(bytes);
  text.erase(0, text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  text.erase(0, text.find_first_not_of(blank));
  text.erase(text.find_last_not_of(blank) + 1);
  // Only a changed first line shows that the carriage returns are not a document's own.
  if (const std::size_t first = text.find('\r'); first < text.find('\n')) {
    if (text[first + 1] == '\n') {
      std::erase(text, '\r');
    } else {
      std::ranges::replace(text, '\r', '\n');
    }
  }
  return text + "\n";
}

bool is_export(std::string_view bytes) {
  return bytes.starts_with(export_key);
}

std::string write_export(const std::vector<Document>& documents) {
  std::string entries;
  for (const Document& document : documents) {
    const std::string text = as_utf8(document.text);
    entries.append(entry_key).append(document.name).append(" ");
    entries.append(std::to_string(text.size())).append("\n").append(text);
  }
  return seal_as(export_key, entries);
}

Result<std::vector<Document>> read_export(std::string_view bytes) {
  const auto entries = unseal_as(export_key, bytes);
  if (!entries) {
    return entries.error();
  }
  std::vector<Document> documents;
  for (std::string_view rest = *entries; !rest.empty();) {
    std::string_view heading = take_value(rest, entry_key);
    const std::string_view name = take_word(heading);
    const std::int64_t length = read_integer(take_word(heading)).value_or(-1);
    if (!is_document_name(name) || length < 0 || length > std::ssize(rest)) {
      return Error{"it is damaged (the part named " + in_quotes(name) + " cannot be read)"};
    }
    const std::string_view text = rest.substr(0, static_cast<std::size_t>(length));
    documents.push_back({std::string(name), std::string(text)});
    rest.remove_prefix(text.size());
  }
  return documents;
}

}  // namespace rockfall::format
