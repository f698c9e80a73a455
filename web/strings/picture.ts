export const pictureStrings = {
  cut: "There are more rows than a picture holds.",
};
