mod blocks;
mod search;
