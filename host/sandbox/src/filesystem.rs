//! `wasi:filesystem`, on a team's own [`Disk`] in place of the machine's.

use std::sync::{Arc, Mutex};

use bytes::Bytes;
use wasmtime::Result;
use wasmtime::component::{HasData, Resource, ResourceTable};
use wasmtime_wasi::p2::bindings::filesystem::{preopens, types as common};
use wasmtime_wasi::p2::bindings::sync::filesystem::types::{
    self, Advice, Descriptor, DescriptorFlags, DescriptorStat, DescriptorType, DirectoryEntry, DirectoryEntryStream,
    ErrorCode, MetadataHashValue, NewTimestamp, OpenFlags, PathFlags,
};
use wasmtime_wasi::p2::{
    DynInputStream, DynOutputStream, FsError, FsResult, InputStream, OutputStream, Pollable, StreamError, StreamResult,
};
use xxhash_rust::xxh3::xxh3_64;

use crate::disk::{self, Disk, resolve};
use crate::lock::lock;
use crate::memory::Entry;

pub(crate) struct Filesystem<'a> {
    pub table: &'a mut ResourceTable,
    pub disk: &'a Arc<Mutex<Disk>>,
}

/// What a descriptor stands for. The bindings name wasmtime's own types for it and for a listing, so the handles
/// are ours under those names.
struct Opened {
    path: String,
    flags: DescriptorFlags,
}

type Listing = std::vec::IntoIter<(String, Entry)>;
type Handle = Resource<Descriptor>;

/// A stream on a file. One that appends has no offset.
struct Cursor {
    disk: Arc<Mutex<Disk>>,
    path: String,
    offset: Option<u64>,
}

/// Why a stream failed.
#[derive(Debug, thiserror::Error)]
#[error("{0:?}")]
struct Failure(ErrorCode);

impl HasData for Filesystem<'static> {
    type Data<'a> = Filesystem<'a>;
}

impl Filesystem<'_> {
    fn opened(&self, handle: &Handle) -> FsResult<&Opened> {
        Ok(self.table.get(&Resource::new_borrow(handle.rep()))?)
    }

    /// Does something at `path` from an open folder; or to what is open itself, if the path is empty.
    fn at<T>(&self, handle: &Handle, path: &str, act: impl FnOnce(&mut Disk, &str) -> disk::Result<T>) -> FsResult<T> {
        let mut disk = lock(self.disk);
        disk.moved += path.len() as u64;
        act(&mut disk, &resolve(&self.opened(handle)?.path, path)).or_else(refuse)
    }

    fn cursor(&self, handle: &Handle, offset: Option<u64>) -> FsResult<Cursor> {
        self.at(handle, "", |disk, path| {
            disk.file(path).map(|_| Cursor { disk: self.disk.clone(), path: path.into(), offset })
        })
    }

    fn writer(&mut self, handle: &Handle, offset: Option<u64>) -> FsResult<Resource<DynOutputStream>> {
        let cursor: DynOutputStream = Box::new(self.cursor(handle, offset)?);
        Ok(self.table.push(cursor)?)
    }

    fn open(&mut self, path: String, flags: DescriptorFlags) -> FsResult<Handle> {
        Ok(Resource::new_own(self.table.push(Opened { path, flags })?.rep()))
    }
}

fn refuse<T>(code: ErrorCode) -> FsResult<T> {
    // wasmtime's error type holds only the codes of its other set of bindings.
    Err(FsError::from(match code {
        ErrorCode::Exist => common::ErrorCode::Exist,
        ErrorCode::InsufficientSpace => common::ErrorCode::InsufficientSpace,
        ErrorCode::IsDirectory => common::ErrorCode::IsDirectory,
        ErrorCode::NoEntry => common::ErrorCode::NoEntry,
        ErrorCode::NotDirectory => common::ErrorCode::NotDirectory,
        ErrorCode::NotEmpty => common::ErrorCode::NotEmpty,
        ErrorCode::Unsupported => common::ErrorCode::Unsupported,
        _ => common::ErrorCode::Invalid,
    }))
}

fn kind(entry: &Entry) -> DescriptorType {
    if let Entry::Folder = entry { DescriptorType::Directory } else { DescriptorType::RegularFile }
}

impl preopens::Host for Filesystem<'_> {
    fn get_directories(&mut self) -> Result<Vec<(Handle, String)>> {
        if !lock(self.disk).exists() {
            return Ok(Vec::new());
        }
        Ok(vec![(self.open(String::new(), DescriptorFlags::READ | DescriptorFlags::MUTATE_DIRECTORY)?, "/".into())])
    }
}

impl types::Host for Filesystem<'_> {
    fn convert_error_code(&mut self, error: FsError) -> Result<ErrorCode> {
        Ok(error.downcast()?.into())
    }

    fn filesystem_error_code(&mut self, error: Resource<wasmtime::Error>) -> Result<Option<ErrorCode>> {
        Ok(self.table.get(&error)?.downcast_ref().map(|&Failure(code)| code))
    }
}

impl types::HostDescriptor for Filesystem<'_> {
    fn open_at(
        &mut self,
        folder: Handle,
        _: PathFlags,
        path: String,
        how: OpenFlags,
        flags: DescriptorFlags,
    ) -> FsResult<Handle> {
        let path = self.at(&folder, &path, |disk, path| {
            if how.contains(OpenFlags::CREATE) && (how.contains(OpenFlags::EXCLUSIVE) || disk.entry(path).is_err()) {
                disk.create(path, Entry::File(Bytes::new()))?;
            }
            match disk.entry(path)? {
                Entry::File(_) if how.contains(OpenFlags::DIRECTORY) => return Err(ErrorCode::NotDirectory),
                _ if how.contains(OpenFlags::TRUNCATE) => disk.resize(path, 0)?,
                _ => {}
            }
            Ok(path.to_owned())
        })?;
        self.open(path, flags)
    }

    fn drop(&mut self, handle: Handle) -> Result<()> {
        Ok(self.table.delete(Resource::<Opened>::new_own(handle.rep())).map(drop)?)
    }

    fn read_via_stream(&mut self, file: Handle, offset: u64) -> FsResult<Resource<DynInputStream>> {
        let cursor: DynInputStream = Box::new(self.cursor(&file, Some(offset))?);
        Ok(self.table.push(cursor)?)
    }

    fn write_via_stream(&mut self, file: Handle, offset: u64) -> FsResult<Resource<DynOutputStream>> {
        self.writer(&file, Some(offset))
    }

    fn append_via_stream(&mut self, file: Handle) -> FsResult<Resource<DynOutputStream>> {
        self.writer(&file, None)
    }

    fn read(&mut self, file: Handle, length: u64, offset: u64) -> FsResult<(Vec<u8>, bool)> {
        let part = self.at(&file, "", |disk, path| disk.read(path, offset, length))?;
        let is_at_end = (part.len() as u64) < length;
        Ok((part.into(), is_at_end))
    }

    fn write(&mut self, file: Handle, bytes: Vec<u8>, offset: u64) -> FsResult<u64> {
        self.at(&file, "", |disk, path| disk.write(path, Some(offset), &bytes)).map(|()| bytes.len() as u64)
    }

    fn set_size(&mut self, file: Handle, size: u64) -> FsResult<()> {
        self.at(&file, "", |disk, path| disk.resize(path, size))
    }

    fn read_directory(&mut self, folder: Handle) -> FsResult<Resource<DirectoryEntryStream>> {
        let listing: Listing = self.at(&folder, "", Disk::list)?.into_iter();
        Ok(Resource::new_own(self.table.push(listing)?.rep()))
    }

    fn create_directory_at(&mut self, folder: Handle, path: String) -> FsResult<()> {
        self.at(&folder, &path, |disk, path| disk.create(path, Entry::Folder))
    }

    fn remove_directory_at(&mut self, folder: Handle, path: String) -> FsResult<()> {
        self.at(&folder, &path, Disk::remove_folder)
    }

    fn unlink_file_at(&mut self, folder: Handle, path: String) -> FsResult<()> {
        self.at(&folder, &path, Disk::remove_file)
    }

    fn rename_at(&mut self, folder: Handle, path: String, new_folder: Handle, new_path: String) -> FsResult<()> {
        let to = self.at(&new_folder, &new_path, |_, path| Ok(path.to_owned()))?;
        self.at(&folder, &path, |disk, from| disk.rename(from, &to))
    }

    fn get_flags(&mut self, handle: Handle) -> FsResult<DescriptorFlags> {
        Ok(self.opened(&handle)?.flags)
    }

    fn get_type(&mut self, handle: Handle) -> FsResult<DescriptorType> {
        Ok(self.stat(handle)?.type_)
    }

    fn stat(&mut self, handle: Handle) -> FsResult<DescriptorStat> {
        self.stat_at(handle, PathFlags::empty(), String::new())
    }

    fn stat_at(&mut self, folder: Handle, _: PathFlags, path: String) -> FsResult<DescriptorStat> {
        self.at(&folder, &path, |disk, path| {
            Ok(DescriptorStat {
                type_: kind(disk.entry(path)?),
                link_count: 1,
                size: disk.file(path).map_or(0, |file| file.len() as u64),
                data_access_timestamp: None,
                data_modification_timestamp: None,
                status_change_timestamp: None,
            })
        })
    }

    fn metadata_hash(&mut self, handle: Handle) -> FsResult<MetadataHashValue> {
        self.metadata_hash_at(handle, PathFlags::empty(), String::new())
    }

    fn metadata_hash_at(&mut self, folder: Handle, _: PathFlags, path: String) -> FsResult<MetadataHashValue> {
        self.at(&folder, &path, |_, path| Ok(MetadataHashValue { lower: xxh3_64(path.as_bytes()), upper: 0 }))
    }

    fn is_same_object(&mut self, one: Handle, other: Handle) -> Result<bool> {
        Ok(self.opened(&one)?.path == self.opened(&other)?.path)
    }

    fn advise(&mut self, _: Handle, _: u64, _: u64, _: Advice) -> FsResult<()> {
        Ok(())
    }

    fn sync(&mut self, _: Handle) -> FsResult<()> {
        Ok(())
    }

    fn sync_data(&mut self, _: Handle) -> FsResult<()> {
        Ok(())
    }

    fn set_times(&mut self, _: Handle, _: NewTimestamp, _: NewTimestamp) -> FsResult<()> {
        Ok(())
    }

    fn set_times_at(
        &mut self,
        folder: Handle,
        _: PathFlags,
        path: String,
        _: NewTimestamp,
        _: NewTimestamp,
    ) -> FsResult<()> {
        self.at(&folder, &path, |disk, path| disk.entry(path).map(drop))
    }

    fn link_at(&mut self, _: Handle, _: PathFlags, _: String, _: Handle, _: String) -> FsResult<()> {
        refuse(ErrorCode::Unsupported)
    }

    fn symlink_at(&mut self, _: Handle, _: String, _: String) -> FsResult<()> {
        refuse(ErrorCode::Unsupported)
    }

    fn readlink_at(&mut self, _: Handle, _: String) -> FsResult<String> {
        refuse(ErrorCode::Invalid)
    }
}

impl types::HostDirectoryEntryStream for Filesystem<'_> {
    fn read_directory_entry(&mut self, listing: Resource<DirectoryEntryStream>) -> FsResult<Option<DirectoryEntry>> {
        let next = self.table.get_mut(&Resource::<Listing>::new_borrow(listing.rep()))?.next();
        Ok(next.map(|(name, entry)| DirectoryEntry { type_: kind(&entry), name }))
    }

    fn drop(&mut self, listing: Resource<DirectoryEntryStream>) -> Result<()> {
        Ok(self.table.delete(Resource::<Listing>::new_own(listing.rep())).map(drop)?)
    }
}

impl Cursor {
    fn advance(&mut self, moved: disk::Result<Bytes>) -> StreamResult<Bytes> {
        let bytes = moved.map_err(|code| StreamError::LastOperationFailed(Failure(code).into()))?;
        self.offset = self.offset.map(|offset| offset + bytes.len() as u64);
        Ok(bytes)
    }
}

impl InputStream for Cursor {
    fn read(&mut self, size: usize) -> StreamResult<Bytes> {
        let read = lock(&self.disk).read(&self.path, self.offset.unwrap_or(0), size as u64);
        let part = self.advance(read)?;
        if part.is_empty() && size > 0 { Err(StreamError::Closed) } else { Ok(part) }
    }
}

impl OutputStream for Cursor {
    fn write(&mut self, bytes: Bytes) -> StreamResult<()> {
        let written = lock(&self.disk).write(&self.path, self.offset, &bytes);
        self.advance(written.map(|()| bytes)).map(drop)
    }

    fn flush(&mut self) -> StreamResult<()> {
        Ok(())
    }

    fn check_write(&mut self) -> StreamResult<usize> {
        Ok(64 << 10)
    }
}

#[async_trait::async_trait]
impl Pollable for Cursor {
    async fn ready(&mut self) {}
}
