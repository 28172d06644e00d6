//! Mistakes that any function that answers yes or no can make.

use crate::judge::diagnoses;

diagnoses! { DIAGNOSES;
    TEST_INVERTED "test-inverted"
    "You answer yes wherever the answer is no, and no wherever it is yes. Read again which of the two `true` stands for."
}
