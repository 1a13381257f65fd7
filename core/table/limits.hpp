// The largest table that is accepted. At these sizes it still fits in WebAssembly's 4 GB beside
// what training needs.

#pragma once

namespace featureboost {

// Throws an Error above 512 MB.
void check_file_size(double bytes);

// Throws an Error above 5,000,000 rows, 2,000 columns or 100,000,000 cells.
void check_table_size(double rows, double columns);

}  // namespace featureboost
