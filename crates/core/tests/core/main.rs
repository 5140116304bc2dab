//! The tests of the core, as one program, so that they are linked once.

mod bloxorz_solver;
mod edit;
mod edit_analysis;
mod edit_harder;
mod formats_doc;
mod generate;
mod import_courses;
mod import_legends;
mod import_slips;
mod import_surroundings;
mod judge;
mod layers;
mod links;
mod marking;
mod messages;
mod own_text;
mod pack_links;
mod packs;
mod rules;
mod search;
mod surface;
mod text_errors;
mod text_forms;
mod text_properties;
mod walls_solver;
mod write;
