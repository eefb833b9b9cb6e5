#include "format/document.hpp"

#include <algorithm>

#include "base/assert.hpp"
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
    return Error{"it is from a newer version of Rockfall"};
  }
  const std::string_view checksum = take_value(text, checksum_key);
  if (!found_version || checksum != checksum_of(text)) {
    return Error{"it is damaged (its checksum does not match)"};
  }
  return std::string(text);
}

// An editor or a clipboard changes every line end, and so the first. If the first is still a line
// feed, any carriage return is a document's own, and its checksum covers it.
std::string with_line_feeds(std::string_view text) {
  return text.find('\r') >= text.find('\n') ? std::string(text)
                                            : with_line_ends(text, LineEnd::line_feed);
}

// Where the first heading of an export, a document or a save starts, or `npos`. A cave file or a
// greeting may mention a key, but only a heading starts the text or has a checksum under it.
std::size_t first_heading(std::string_view text) {
  constexpr std::size_t longest_heading = 60;
  constexpr std::string_view shared_start = "Rockfall";
  const std::string bare_key = std::string(save_key) + "=";
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  for (auto at = text.find(shared_start); at != std::string_view::npos;
       at = text.find(shared_start, at + 1)) {
    const std::string_view heading = text.substr(at, longest_heading);
    const bool has_key = heading.starts_with(export_key) || heading.starts_with(document_key) ||
                         heading.starts_with(bare_key);
    if (has_key && (at == start || heading.find(checksum_key) != std::string_view::npos)) {
      return at;
    }
  }
  return std::string_view::npos;
}

// The bytes in the export that starts the text. Each of its documents says how long it is.
std::size_t export_length(std::string_view text) {
  std::string_view rest = text;
  take_value(rest, export_key);
  take_value(rest, checksum_key);
  while (rest.starts_with(entry_key)) {
    std::string_view heading = take_value(rest, entry_key);
    take_word(heading);
    const std::int64_t length = read_integer(take_word(heading)).value_or(0);
    rest.remove_prefix(
        static_cast<std::size_t>(std::clamp<std::int64_t>(length, 0, std::ssize(rest))));
  }
  return text.size() - rest.size();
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
  return seal_as(document_key, text);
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
  std::string text = decode_file(bytes);
  text.erase(0, text.find_first_not_of(blank));
  text.erase(text.find_last_not_of(blank) + 1);
  text = with_line_feeds(text);
  return text.ends_with('\n') ? text : text + "\n";
}

bool has_save(std::string_view bytes) {
  return first_heading(decode_file(bytes)) != std::string_view::npos;
}

Result<std::string> save_in(std::string_view bytes) {
  constexpr std::string_view last_tag = "[/save]";
  const std::string whole = decode_file(bytes);
  const std::size_t start = first_heading(whole);
  if (start == std::string_view::npos) {
    return Error{"it is not a Rockfall save"};
  }
  std::string text = with_line_feeds(std::string_view(whole).substr(start)) + "\n";
  if (text.starts_with(document_key)) {
    return Error{"it is damaged (its first lines are missing)"};
  }
  // Whatever follows may begin on the last line, in place of its line break.
  if (is_export(text)) {
    text.resize(export_length(text));
  } else if (const std::size_t tag = text.find(last_tag); tag != std::string::npos) {
    text.resize(tag + last_tag.size() + 1);
  }
  text.back() = '\n';
  return text;
}

bool is_export(std::string_view bytes) {
  return bytes.starts_with(export_key);
}

std::string write_export(const std::vector<Document>& documents) {
  ROCKFALL_ASSERT(documents.empty() || documents.back().text.ends_with('\n'));
  std::string entries;
  for (const Document& document : documents) {
    // What was set aside as damaged is as the host stored it, and need not be UTF-8.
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
