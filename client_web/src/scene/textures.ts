import Phaser from "phaser";

/** What is drawn over what. People take the depths between `people` and `over`, from north to south. */
export const DEPTH = {
  overview: 0,
  under: 1,
  things: 2,
  marks: 3,
  people: 10,
  over: 1e6,
  above: 1e6 + 1,
  light: 1e6 + 2,
  trail: 1e6 + 3,
};

type Picture = HTMLCanvasElement | HTMLImageElement;

let count = 0;

/** Not `addCanvas`, which reads the pixels back and keeps a second copy of them. */
export function addTexture(scene: Phaser.Scene, picture: Picture): Phaser.Textures.Texture {
  const source = picture as HTMLImageElement;
  const texture = scene.textures.addImage(`drawn-${count++}`, source) as Phaser.Textures.Texture;
  return setSmooth(texture, false);
}

export function setSmooth(texture: Phaser.Textures.Texture, smooth: boolean): Phaser.Textures.Texture {
  texture.source[0].scaleMode = smooth ? Phaser.ScaleModes.LINEAR : Phaser.ScaleModes.NEAREST;
  return texture;
}

/** An image with its corner at (x, y) and a texture of its own, which goes when the image does. */
export function addPicture(scene: Phaser.Scene, picture: Picture, x: number, y: number, depth: number) {
  const texture = addTexture(scene, picture);
  const image = scene.add.image(x, y, texture).setOrigin(0).setDepth(depth);
  return image.once(Phaser.GameObjects.Events.DESTROY, () => texture.manager?.remove(texture));
}
