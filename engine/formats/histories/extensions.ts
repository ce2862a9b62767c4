/** What is read of a folder. A file that is named by itself may have any ending. */
export const HISTORY_EXTENSIONS = ['txt', 'log', 'ohh', 'json', 'phh', 'phhs'];
