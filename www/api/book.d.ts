/** The opening book, in Base64. The build writes book.js. */
declare const book: string;
export default book;
