//# allFunctionsCalledOnLoad
import{a as t}from"./chunk-KLZL2U6G.js";import{c as s}from"./chunk-ELE34GYJ.js";var o=`${s}preferences:1`;function a(){try{return JSON.parse(localStorage.getItem(o)??"{}")}catch{return{}}}var r={calm:!1,sound:!1,taught:!1,scheme:"auto",theme:"default",...a()};function f(e){Object.assign(r,e),t();try{localStorage.setItem(o,JSON.stringify({...a(),...e}))}catch{}}addEventListener("storage",({key:e})=>{e===o&&(Object.assign(r,a(),{theme:r.theme}),t())});export{a,r as b,f as c};
//# sourceMappingURL=chunk-CCKAAUNO.js.map
