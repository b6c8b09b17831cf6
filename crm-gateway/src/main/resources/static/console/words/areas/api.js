// What the API's search and streams say.
export default {
  words: {},
  terms: {},
  messages: {},
};
