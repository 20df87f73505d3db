package chat

// MaxFile is the most bytes in a [File]. Discord takes 10 MiB.
const MaxFile = 8 << 20

// File is something for the sender of a request to keep. An adapter lets nobody else have it.
type File struct {
	// Name has an extension and no folder, and holds no text of a user's.
	Name      string
	MediaType string
	Data      []byte
}
