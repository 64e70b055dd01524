// Hands a player's file to the family whose format it is in.
#pragma once

#include "notation/record.hpp"

namespace boardprint {

/// Returns how many games the file holds, which is at least one. PDN is played by a game from
/// `shelf`.
int read_records(const std::shared_ptr<const SourceFile>& file, const RecordReading& reading,
                 const RulesShelf& shelf);
/// What the bytes say of their own encoding; empty if they say nothing.
std::string stated_encoding(std::string_view bytes);

}  // namespace boardprint
