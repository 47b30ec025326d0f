//! Loads the library as Android's linker would. glibc's cannot read its packed relocations.

use anyhow::{Context, Result, bail, ensure};
use elf::{ElfBytes, abi, endian::LittleEndian};
use std::{ptr, slice};

const DT_RELRSZ: i64 = 35;
const DT_RELR: i64 = 36;
const DT_ANDROID_RELA: i64 = 0x6000_0011;
const DT_ANDROID_RELASZ: i64 = 0x6000_0012;
const PAGE: usize = 4096;

#[derive(Clone, Copy, Default)]
struct Relocation {
    offset: u64,
    info: u64,
    addend: u64,
}

/// The address of the export `entry`, once `stand_in` has met every import that is not weak.
pub fn load(file: &[u8], entry: &str, stand_in: fn(&str) -> Option<usize>) -> Result<usize> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(file)?;
    let segments = elf.segments().context("it has no segments")?;
    let loaded = || segments.iter().filter(|it| it.p_type == abi::PT_LOAD);
    let size = loaded().map(|it| it.p_vaddr + it.p_memsz).max().unwrap_or(0) as usize;
    // SAFETY: a fresh private mapping, which is never unmapped.
    let image = unsafe {
        let (rights, flags) =
            (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
        let start = libc::mmap(ptr::null_mut(), size, rights, flags, -1, 0);
        ensure!(start != libc::MAP_FAILED, "no room for the library");
        slice::from_raw_parts_mut(start.cast::<u8>(), size)
    };
    let base = image.as_ptr() as u64;
    for segment in loaded() {
        let bytes = elf.segment_data(&segment)?;
        image[segment.p_vaddr as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    let dynamic = elf.dynamic()?.context("it has no dynamic section")?;
    let value = |tag| dynamic.iter().find(|it| it.d_tag == tag).map_or(0, |it| it.d_val() as usize);
    let table = |start, size| image[value(start)..][..value(size)].to_vec();
    ensure!(value(abi::DT_INIT_ARRAYSZ) == 0, "the rig runs no constructors");
    let relative = relative_places(&words(&table(DT_RELR, DT_RELRSZ)));
    let mut relocations = unpack(&table(DT_ANDROID_RELA, DT_ANDROID_RELASZ))?;
    let calls = words(&table(abi::DT_JMPREL, abi::DT_PLTRELSZ));
    relocations.extend(calls.chunks(3).map(|it| Relocation {
        offset: it[0],
        info: it[1],
        addend: it[2],
    }));

    let mut add = |offset: u64, amount: u64, keep: bool| {
        let word = image[offset as usize..].first_chunk_mut().expect("a word in the library");
        *word = amount.wrapping_add(if keep { u64::from_le_bytes(*word) } else { 0 }).to_le_bytes();
    };
    relative.into_iter().for_each(|offset| add(offset, base, true));
    let (symbols, names) = elf.dynamic_symbol_table()?.context("it has no dynamic symbols")?;
    let mut missing = Vec::new();
    for Relocation { offset, info, addend } in relocations {
        // Every kind that this library has is an address plus an addend.
        let symbol = symbols.get((info >> 32) as usize)?;
        let name = names.get(symbol.st_name as usize)?;
        let address = if name.is_empty() || !symbol.is_undefined() {
            base + symbol.st_value
        } else if let Some(address) = stand_in(name) {
            address as u64
        } else {
            missing.extend((symbol.st_bind() != abi::STB_WEAK).then_some(name));
            0
        };
        add(offset, address.wrapping_add(addend), false);
    }
    ensure!(missing.is_empty(), "the rig has no stand-in for {}", missing.join(" "));

    for segment in loaded().filter(|it| it.p_flags & abi::PF_W == 0) {
        let (start, end) =
            (segment.p_vaddr as usize / PAGE * PAGE, (segment.p_vaddr + segment.p_memsz) as usize);
        let rights =
            libc::PROT_READ | if segment.p_flags & abi::PF_X != 0 { libc::PROT_EXEC } else { 0 };
        // SAFETY: these pages are within the mapping, and are not written again.
        ensure!(
            unsafe { libc::mprotect(image[start..].as_mut_ptr().cast(), end - start, rights) } == 0
        );
    }
    let entry =
        symbols.iter().find(|it| names.get(it.st_name as usize).is_ok_and(|name| name == entry));
    Ok((base + entry.context("it has no entry point")?.st_value) as usize)
}

fn words(bytes: &[u8]) -> Vec<u64> {
    bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect()
}

/// In RELR an even word is a place, and an odd one is a bitmap of the 63 words that follow.
fn relative_places(table: &[u64]) -> Vec<u64> {
    let (mut places, mut next) = (Vec::new(), 0);
    for &word in table {
        if word & 1 == 0 {
            places.push(word);
            next = word + 8;
        } else {
            places
                .extend((0..63).filter(|bit| word >> (bit + 1) & 1 == 1).map(|bit| next + bit * 8));
            next += 63 * 8;
        }
    }
    places
}

/// Android's own packing: groups of relocations, each of which says which fields its members share.
fn unpack(table: &[u8]) -> Result<Vec<Relocation>> {
    let Some(mut numbers) = table.strip_prefix(b"APS2") else {
        bail!("its relocations are not packed")
    };
    let mut next = || leb128::read::signed(&mut numbers).map(|number| number as u64);
    let (count, mut all) = (next()? as usize, Vec::new());
    let mut last = Relocation { offset: next()?, ..Default::default() };
    while all.len() < count {
        let (members, flags) = (next()?, next()?);
        let [same_info, same_step, same_addend, has_addend] =
            [1, 2, 4, 8].map(|bit| flags & bit != 0);
        let step = same_step.then(&mut next).transpose()?;
        if same_info {
            last.info = next()?;
        }
        if !has_addend {
            last.addend = 0;
        } else if same_addend {
            last.addend = last.addend.wrapping_add(next()?);
        }
        for _ in 0..members {
            last.offset = last.offset.wrapping_add(step.map_or_else(&mut next, Ok)?);
            if !same_info {
                last.info = next()?;
            }
            if has_addend && !same_addend {
                last.addend = last.addend.wrapping_add(next()?);
            }
            all.push(last);
        }
    }
    Ok(all)
}
