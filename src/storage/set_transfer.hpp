// The player's sets in an export. Each is two documents there: its text, and its progress with its
// card.
#pragma once

#include "storage/library.hpp"
#include "storage/save_keeper.hpp"

namespace rockfall::app {

// The save with as many sets as a file has room for: those that were played, and then the smallest.
// It gives nothing until the host has fetched them.
std::optional<Export> export_with_sets(SaveKeeper& saves, Library& library);

// Adds an import's sets and their progress to the library, and its other documents to the rest.
void adopt_documents(Documents& others, Library& library, std::vector<format::Document> documents);

}  // namespace rockfall::app
