// Adds many files to the library, one at a time, and counts what became of them.
#pragma once

#include "format/zip/zip.hpp"
#include "storage/library.hpp"

namespace rockfall::app {

// Why a file of this size is not to be read, if that is so.
std::optional<Error> refuse_size(std::uint64_t bytes);
// As in "line 3: found no cave".
std::string with_line(const Error& error);

struct RefusedFile {
  std::string path;
  std::string why;
};

struct ImportTally {
  int files = 0;  // A zip counts as the files in it, once it has been opened.
  int added = 0;
  int known = 0;  // The library had these sets already.
  std::vector<RefusedFile> refused;

  [[nodiscard]] int done() const { return added + known + static_cast<int>(refused.size()); }
};

class SetImporter {
 public:
  SetImporter(Platform& platform, Library& library) : platform_(platform), library_(library) {}

  // These two join the work that is under way. Hidden files are passed over.
  void add(std::vector<FolderEntry> files);
  void add(std::string path, std::string bytes);
  // Takes one file. False if there is none to take until the host has answered.
  bool work();
  // What has been added stays.
  void stop();
  void reset_tally() { tally_ = {}; }

  // Until the last file has been taken and the host has stored its set.
  [[nodiscard]] bool active() const;
  [[nodiscard]] const ImportTally& tally() const { return tally_; }

 private:
  struct Waiting {
    FolderEntry file;
    Eventual bytes;
  };

  void take_from_zip();
  void take(const std::string& path, Result<std::string> bytes, bool in_zip);
  std::optional<Error> open_zip(const std::string& path, std::string bytes);
  std::optional<Error> add_set(const std::string& path, std::string_view bytes);

  Platform& platform_;
  Library& library_;
  ImportTally tally_;
  std::vector<Waiting> waiting_;
  std::size_t next_ = 0;  // Among those.
  std::string zip_path_;
  std::string zip_;
  std::vector<format::ZipEntry> in_zip_;  // The next is last.
};

}  // namespace rockfall::app
